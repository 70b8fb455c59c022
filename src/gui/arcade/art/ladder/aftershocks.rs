//! How Aftershocks looks.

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
    let tremor = (0..9_u8)
        .map(|peak| (23.0 * f32::from(peak) - 92.0, [-68.0, -34.0][usize::from(peak % 2)]));
    sketch.stroke(&polyline(tremor), 11.0, colour).place(boulder(&PLAIN), (0.0, 26.0), 0.48);
}
