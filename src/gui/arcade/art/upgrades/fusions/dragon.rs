//! How Dragon looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        boulders::pet::PET,
        feedback::{Feedback, Visual},
        signs::{CardLook, blast, boulder},
    },
    kit::{drawing::sketch::Sketch, palette},
    services::audio::{
        notes::{note, slide},
        synth::Wave::*,
    },
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[
            Visual::Flash { colour: palette::EMBER, radius: 110.0, seconds: 0.35 },
            Visual::Sparks { colour: palette::EMBER, count: 8, speed: 260.0 },
        ],
        sound: || vec![slide(Brass, [3, 0], 2, 0.45, 0.3), note(Noise, 500.0, 2600.0, 0.5, 0.5)],
        shake: 0.45,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    for (along, radius, colour) in
        [(2.0, 22.0, palette::GOLD), (24.0, 31.0, palette::EMBER), (52.0, 42.0, colour)]
    {
        blast(sketch, Vec2::splat(along), radius, colour);
    }
    sketch.place(boulder(&PET), Vec2::splat(-48.0), 0.42);
}
