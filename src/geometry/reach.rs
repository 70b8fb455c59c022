//! The offsets between two centres at which their bodies touch: a disc for two circles, and a box with round corners
//! for a circle and a flat. Every swept test is a point moving against one of these.

use bevy::math::DVec2;

use super::time_to_reach;

pub(crate) trait Reach: Copy {
    /// How long until a moving point is within it; zero if it is already.
    fn time_to_enter(self, offset: DVec2, velocity: DVec2) -> Option<f64>;
    /// How long until a point whose line passes through it is last within it.
    fn time_to_leave(self, offset: DVec2, velocity: DVec2) -> f64;
    fn holds(self, offset: DVec2) -> bool;
    /// The shortest way out from a point, and how far outside it is. That is negative for one inside.
    fn way_out(self, offset: DVec2) -> (DVec2, f64);
    /// Grown by the share `by` of its size and `scale` together.
    fn grown(self, by: f64, scale: f64) -> Self;
}

/// The sum of two radii.
impl Reach for f64 {
    #[inline(always)]
    fn time_to_enter(self, offset: DVec2, velocity: DVec2) -> Option<f64> {
        time_to_reach(offset, velocity, self)
    }

    fn time_to_leave(self, offset: DVec2, velocity: DVec2) -> f64 {
        let (pace_squared, miss) = (velocity.length_squared(), offset.perp_dot(velocity));
        if pace_squared == 0.0 {
            return f64::INFINITY;
        }
        let discriminant = (pace_squared * (self * self) - miss * miss).max(0.0);
        (discriminant.sqrt() - offset.dot(velocity)) / pace_squared
    }

    #[inline]
    fn holds(self, offset: DVec2) -> bool {
        offset.length_squared() <= self * self
    }

    #[inline]
    fn way_out(self, offset: DVec2) -> (DVec2, f64) {
        (offset.normalize_or(DVec2::X), offset.length() - self)
    }

    fn grown(self, by: f64, scale: f64) -> Self {
        self + by * (self + scale)
    }
}

/// A box round the origin, grown by `radius`. Its own x runs along the unit vector `axis`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundedBox {
    half_size: DVec2,
    axis: DVec2,
    radius: f64,
}

impl RoundedBox {
    /// It keeps a little thickness, or a point on a segment would be on neither side.
    pub fn new(half_size: DVec2, axis: DVec2, radius: f64) -> Self {
        Self { half_size, axis, radius: radius.max(1e-9 * half_size.max_element()) }
    }

    fn to_local(self, vector: DVec2) -> DVec2 {
        DVec2::new(vector.dot(self.axis), self.axis.perp_dot(vector))
    }

    /// When a point's whole line enters it and leaves it. It is two crossed boxes, and a disc on each corner.
    fn crossing(self, offset: DVec2, velocity: DVec2) -> Option<[f64; 2]> {
        let (at, velocity) = (self.to_local(offset), self.to_local(velocity));
        let through_box = |half: DVec2| {
            let through_slab = |axis: usize| match velocity[axis] {
                0.0 => (at[axis].abs() <= half[axis]).then_some([f64::NEG_INFINITY, f64::INFINITY]),
                pace => Some(
                    [-1.0, 1.0].map(|side| (side * half[axis].copysign(pace) - at[axis]) / pace),
                ),
            };
            let (x, y) = (through_slab(0)?, through_slab(1)?);
            Some([x[0].max(y[0]), x[1].min(y[1])]).filter(|[entry, exit]| entry <= exit)
        };
        let through_corner = |signs: (f64, f64)| {
            let at = at - self.half_size * DVec2::from(signs);
            let is_met = match velocity {
                DVec2::ZERO => self.radius.holds(at),
                _ => at.perp_dot(velocity).abs() <= self.radius * velocity.length(),
            };
            is_met
                .then(|| [-1.0, 1.0].map(|way| way * self.radius.time_to_leave(at, way * velocity)))
        };
        let boxes = DVec2::AXES.map(|axis| through_box(self.half_size + axis * self.radius));
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(through_corner);
        boxes.into_iter().chain(corners).flatten().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
    }
}

impl Reach for RoundedBox {
    fn time_to_enter(self, offset: DVec2, velocity: DVec2) -> Option<f64> {
        let [entry, exit] = self.crossing(offset, velocity)?;
        (exit >= 0.0).then_some(entry.max(0.0))
    }

    fn time_to_leave(self, offset: DVec2, velocity: DVec2) -> f64 {
        self.crossing(offset, velocity).map_or(0.0, |[_, exit]| exit)
    }

    fn holds(self, offset: DVec2) -> bool {
        self.way_out(offset).1 <= 0.0
    }

    fn way_out(self, offset: DVec2) -> (DVec2, f64) {
        let at = self.to_local(offset);
        let beyond = at.abs() - self.half_size;
        let (way, distance) = match beyond.max(DVec2::ZERO) {
            DVec2::ZERO => (DVec2::AXES[beyond.max_position()], beyond.max_element()),
            outside => (outside.normalize_or(DVec2::Y), outside.length()),
        };
        (self.axis.rotate(way.copysign(at)), distance - self.radius)
    }

    fn grown(self, by: f64, scale: f64) -> Self {
        Self { radius: self.radius.grown(by, scale + self.half_size.element_sum()), ..self }
    }
}
