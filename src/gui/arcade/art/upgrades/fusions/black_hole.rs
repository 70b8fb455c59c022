//! How Black hole looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        feedback::{Feedback, Visual},
        signs::{CardLook, blast},
    },
    kit::{
        drawing::sketch::{Sketch, circle},
        palette,
    },
    services::audio::{
        notes::{note, slide},
        synth::Wave::*,
    },
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Ring { colour: palette::ORCHID, from: 260.0, to: 30.0 }],
        sound: || vec![slide(Pad, [5, 0], 2, 2.2, 0.3), note(Noise, 900.0, 60.0, 2.0, 0.3)],
        shake: 0.4,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch.place(Prop::Swirl.sketch(), Vec2::ZERO, 0.92);
    blast(sketch, Vec2::ZERO, 48.0, colour);
    sketch.fill(&circle(Vec2::ZERO, 42.0), Color::BLACK);
}
