//! How Pet looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        boulders::pet::PET,
        feedback::{Feedback, Visual},
        signs::{CardLook, boulder},
    },
    kit::{
        drawing::sketch::{Sketch, circle},
        palette,
    },
    services::audio::{notes::tune, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Sparks { colour: palette::PLAYER, count: 4, speed: 110.0 }],
        sound: || tune(Sine, &[11, 14], 0.07, 0.1),
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch.stroke(&circle(Vec2::ZERO, 92.0), 7.0, colour).place(boulder(&PET), (0.0, -6.0), 0.6);
}
