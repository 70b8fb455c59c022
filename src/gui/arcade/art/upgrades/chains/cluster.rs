//! How Cluster looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        feedback::Feedback,
        signs::{CardLook, blast},
    },
    kit::{
        drawing::sketch::{Sketch, polar},
        palette,
    },
    services::audio::{
        notes::note,
        synth::{Note, Wave::*},
    },
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[],
        sound: || {
            [0.2, 0.24, 0.28]
                .map(|delay| Note { delay, ..note(Noise, 3200.0, 700.0, 0.07, 0.14) })
                .into()
        },
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    blast(sketch, Vec2::NEG_Y * 12.0, 42.0, palette::PLAYER);
    for turns in [0.25, 0.583, 0.917] {
        blast(sketch, polar(74.0, turns) - Vec2::Y * 12.0, 26.0, colour);
    }
}
