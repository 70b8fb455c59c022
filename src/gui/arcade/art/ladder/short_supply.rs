//! How Short supply looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{Prop, feedback::Feedback, signs::CardLook},
    kit::drawing::sketch::{Sketch, polyline},
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, colour: Color) {
    for x in [-62.0, 0.0, 62.0] {
        sketch.place(Prop::Round.sketch(), (x, -56.0), 4.6);
    }
    for side in [-1.0, 1.0] {
        sketch.stroke(&polyline([(34.0, 56.0 * side), (90.0, -56.0 * side)]), 15.0, colour);
    }
}
