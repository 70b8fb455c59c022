//! How Faster reload looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{Prop, feedback::Feedback, signs::CardLook},
    kit::drawing::sketch::{Sketch, arc, polar, polygon, polyline},
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch
        .stroke(&polyline(arc(Vec2::ZERO, 78.0, 0.36, 1.16)), 10.0, colour)
        .fill(&polygon([polar(56.0, 0.15), polar(100.0, 0.15), polar(80.0, 0.24)]), colour);
    for x in [-20.0, 20.0] {
        sketch.place(Prop::Round.sketch(), (x, -36.0), 3.0);
    }
}
