//! What an upgrade or a rule declares about its looks, and what signs are drawn from.

use bevy::prelude::*;

use super::{faces::Mood, feedback::Feedback, style::Style};
use crate::gui::kit::sketch::{Sketch, circle, polyline};

pub struct CardLook {
    /// Draws its sign, in the colour of its group.
    pub(super) sign: fn(&mut Sketch, Color),
    /// What marks the moment that it takes effect, beside whatever it puts in the sky.
    pub at_work: Feedback,
}

pub fn blast(sketch: &mut Sketch, at: Vec2, radius: f32, colour: Color) {
    sketch.glow(at, &[(0.0, colour.with_alpha(0.05)), (radius, colour.with_alpha(0.35))]).stroke(
        &circle(at, radius),
        7.0,
        colour,
    );
}

pub fn boulder(style: &Style) -> Sketch {
    style.sketch(1, Mood::Calm)
}

pub fn arrow(sketch: &mut Sketch, from: Vec2, to: Vec2, colour: Color) {
    let back = (from - to).normalize() * 20.0;
    sketch.stroke(&polyline([from, to]), 10.0, colour).stroke(
        &polyline([to + back + back.perp(), to, to + back - back.perp()]),
        10.0,
        colour,
    );
}
