//! How Indigestion looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        boulders::plain::PLAIN,
        feedback::{Feedback, Visual},
        signs::{CardLook, boulder},
    },
    kit::{
        drawing::sketch::{Sketch, polar, polygon},
        palette,
    },
    services::audio::{notes::slide, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Debris { colour: palette::LIME, count: 16, speed: 380.0 }],
        sound: || vec![slide(Reed, [2, 0], 2, 0.4, 0.35)],
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    let burst = (0..20_u8)
        .map(|point| polar([97.0, 62.0][usize::from(point % 2)], f32::from(point) / 20.0));
    sketch.fill(&polygon(burst), colour).place(boulder(&PLAIN), Vec2::ZERO, 0.52).place(
        Prop::Seams.sketch(),
        Vec2::ZERO,
        0.52,
    );
}
