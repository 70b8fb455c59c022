//! How Crosswind looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        boulders::plain::PLAIN,
        feedback::Feedback,
        signs::{CardLook, boulder},
    },
    kit::drawing::sketch::{Sketch, polyline},
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, colour: Color) {
    let course =
        (0..=24_u8).map(f32::from).map(|step| (56.0 * (step / 3.0).sin(), 90.0 - 5.5 * step));
    sketch.stroke(&polyline(course), 12.0, colour).place(boulder(&PLAIN), (52.0, -58.0), 0.34);
}
