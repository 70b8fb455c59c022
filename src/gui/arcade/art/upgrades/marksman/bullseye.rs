//! How Bullseye looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        feedback::{Feedback, Visual},
        signs::CardLook,
    },
    kit::{
        drawing::sketch::{Sketch, circle},
        palette,
    },
    services::audio::{notes::slide, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Stamp {
            prop: Prop::Target,
            colour: palette::ICE,
            from: 14.0,
            to: 38.0,
        }],
        sound: || vec![slide(Bell, [15, 15], 0, 0.3, 0.09)],
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    for (radius, fill) in [
        (90.0, colour),
        (70.0, palette::INK),
        (52.0, palette::TEXT),
        (34.0, palette::INK),
        (18.0, palette::DANGER),
    ] {
        sketch.fill(&circle(Vec2::ZERO, radius), fill);
    }
}
