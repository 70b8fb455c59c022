//! How Heavy rock looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        boulders::plain::PLAIN,
        feedback::Feedback,
        signs::{CardLook, boulder},
    },
    kit::drawing::sketch::{Sketch, circle},
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch.stroke(&circle(Vec2::ZERO, 86.0), 16.0, colour).place(boulder(&PLAIN), Vec2::ZERO, 0.7);
}
