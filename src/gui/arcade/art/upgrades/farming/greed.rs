//! How Greed looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        feedback::{Feedback, Visual},
        signs::CardLook,
    },
    kit::{
        drawing::sketch::{Sketch, circle, polygon},
        palette,
    },
    services::audio::{notes::tune, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Sparks { colour: palette::LIME, count: 9, speed: 200.0 }],
        sound: || tune(Bell, &[13, 15], 0.07, 0.3),
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    for at in [(-44.0, -40.0), (44.0, -40.0), (0.0, 36.0)].map(Vec2::from) {
        let gem = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
            .map(|way| at + way * Vec2::new(17.0, 26.0));
        sketch
            .fill(&circle(at, 50.0), palette::INK)
            .fill(&circle(at, 44.0), colour)
            .fill(&polygon(gem), palette::INK);
    }
}
