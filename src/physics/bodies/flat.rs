//! Segments and rectangles.

use bevy::{math::DVec2, prelude::*};

use super::components::MAX_MAGNITUDE;
use crate::geometry::RoundedBox;

/// Makes a body a rectangle or a segment round its [`Position`](super::components::Position): a wall, a slope, a
/// brick or a paddle. Its [`Radius`](super::components::Radius), which is zero by default, rounds it off.
///
/// Circles hit it and bounce off it exactly, and a meal with it counts as a hit. It moves by its
/// [`Velocity`](super::components::Velocity) alone, whatever its mass. It does not spin, and never meets another flat.
/// The walls of the arena see only its centre and its radius.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component, no_auto_register)]
pub struct Flat {
    half_size: DVec2,
    axis: DVec2,
}

impl Flat {
    /// An upright rectangle of this width and height.
    pub fn rectangle(size: DVec2) -> Self {
        Self { half_size: size / 2.0, axis: DVec2::X }
    }

    /// A segment that runs `span` from one end to the other. The body's position is its middle.
    pub fn segment(span: DVec2) -> Self {
        Self { half_size: DVec2::X * span.length() / 2.0, axis: span.normalize_or(DVec2::X) }
    }

    /// The same, turned anticlockwise by so many radians.
    pub fn turned(self, angle: f64) -> Self {
        let (sin, cos) = libm::sincos(angle);
        Self { axis: self.axis.rotate(DVec2::new(cos, sin)), ..self }
    }

    /// Its width and height, before it is turned.
    pub fn size(self) -> DVec2 {
        2.0 * self.half_size
    }

    /// How far it is turned anticlockwise, in radians.
    pub fn angle(self) -> f64 {
        libm::atan2(self.axis.y, self.axis.x)
    }

    pub(in crate::physics) fn is_valid(self) -> bool {
        self.half_size.cmpge(DVec2::ZERO).all() && self.bounds().element_sum() < MAX_MAGNITUDE
    }

    /// Half the size of the upright box that holds it.
    pub(in crate::physics) fn bounds(self) -> DVec2 {
        self.axis.abs() * self.half_size.x + self.axis.perp().abs() * self.half_size.y
    }

    /// Where a circle's centre touches it, if their radii sum to `radius`.
    pub(in crate::physics) fn reach(self, radius: f64) -> RoundedBox {
        RoundedBox::new(self.half_size, self.axis, radius)
    }
}

/// The shape that a body's path was worked out for.
#[derive(Component, Clone, Copy)]
pub(in crate::physics) struct AdmittedFlat(pub Flat);
