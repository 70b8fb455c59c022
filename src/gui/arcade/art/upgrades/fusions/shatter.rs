//! How Shatter looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        feedback::{Feedback, Visual},
        signs::{CardLook, blast},
    },
    kit::{
        drawing::sketch::{Sketch, polar, polygon},
        palette,
    },
    services::audio::{
        notes::{note, tune},
        synth::Wave::*,
    },
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Ring { colour: palette::ICE, from: 20.0, to: 110.0 }],
        sound: || {
            [tune(Bell, &[20, 17, 19], 0.03, 0.12), vec![note(Hiss, 8000.0, 3000.0, 0.2, 0.2)]]
                .concat()
        },
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    blast(sketch, Vec2::ZERO, 22.0, colour);
    for turns in (0..6_u8).map(|icicle| f32::from(icicle) / 6.0) {
        let icicle = [
            polar(34.0, turns),
            polar(50.0, turns + 0.05),
            polar(98.0, turns),
            polar(50.0, turns - 0.05),
        ];
        sketch.fill(&polygon(icicle), palette::ICE);
    }
}
