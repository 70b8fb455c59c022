//! How Stray comets looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        boulders::comet::COMET,
        feedback::Feedback,
        signs::{CardLook, boulder},
    },
    kit::drawing::sketch::{Sketch, polyline},
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, colour: Color) {
    for head in [(-58.0, -30.0), (2.0, -66.0), (26.0, 10.0)].map(Vec2::from) {
        sketch.stroke(&polyline([head, head + Vec2::new(56.0, 76.0)]), 10.0, colour).place(
            boulder(&COMET),
            head,
            0.22,
        );
    }
}
