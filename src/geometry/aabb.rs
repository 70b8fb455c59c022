//! Axis-aligned bounding boxes, which are what the quadtree stores.

use bevy::math::{DVec2, Vec2};

/// An axis-aligned box. Its border belongs to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    /// The corner with the least coordinates.
    pub min: Vec2,
    /// The corner with the greatest coordinates.
    pub max: Vec2,
}

impl Aabb {
    /// Overlaps no finite box, and adds nothing to a union.
    pub(crate) const EMPTY: Self = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
    /// Overlaps every finite box, but not [`Self::EMPTY`].
    pub(crate) const FINITE: Self = Self { min: Vec2::MIN, max: Vec2::MAX };

    /// The box around every disc of `radius` centred between `min` and `max`.
    ///
    /// It is padded by more than the rounding error of the cast to `f32`, so no contact is lost.
    #[inline(always)]
    pub(crate) fn around(min: DVec2, max: DVec2, radius: f64) -> Self {
        const RELATIVE_PAD: f64 = 2.0 * f32::EPSILON as f64;
        const LEAST_PAD: f64 = 1e-4;
        let magnitude = min.abs().max(max.abs()) + radius;
        let reach = magnitude * RELATIVE_PAD + (radius + LEAST_PAD);
        Self { min: (min - reach).as_vec2(), max: (max + reach).as_vec2() }
    }

    /// Whether the boxes share a point.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Larger by `margin` on each side, and by more than the rounding error of that.
    pub(crate) fn widened(self, margin: DVec2) -> Self {
        Self::around(self.min.as_dvec2() - margin, self.max.as_dvec2() + margin, 0.0)
    }

    /// How far `point` is from it.
    pub(crate) fn distance_to(self, point: DVec2) -> f64 {
        (self.min.as_dvec2() - point).max(point - self.max.as_dvec2()).max(DVec2::ZERO).length()
    }

    /// When a point that moves from `from` at `velocity` first comes within `reach` of it on both axes.
    pub(crate) fn entry_time(self, from: DVec2, velocity: DVec2, reach: f64) -> Option<f64> {
        let [near, far] = [self.min.as_dvec2() - reach, self.max.as_dvec2() + reach]
            .map(|side| (side - from) / velocity);
        let entry = near.min(far).max_element().max(0.0);
        (entry <= near.max(far).min_element()).then_some(entry)
    }

    /// Width plus height. Unlike area, it is not zero for a flat box.
    #[inline]
    pub(crate) fn half_perimeter(self) -> f32 {
        (self.max - self.min).element_sum()
    }
}

impl Default for Aabb {
    fn default() -> Self {
        Self::EMPTY
    }
}
