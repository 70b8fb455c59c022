//! The glutton: purple, and mostly mouth.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        faces::{Mood, jaws, scowl},
        feedback::{Feedback, Visual},
        stone::{Outlines, rock},
        style::Style,
    },
    kit::{
        palette::{self, hex},
        sketch::Sketch,
    },
    services::audio::{
        notes::{note, roar},
        synth::Wave::*,
    },
};

pub const GLUTTON: Style =
    Style { cry: || roar([3, 0], 1.3), ..Style::creature(palette::ORCHID, glutton, glutton_face) };

/// It draws a breath.
pub const INHALED: Feedback = Feedback {
    visuals: &[
        Visual::Ring { colour: palette::ORCHID, from: 420.0, to: 70.0 },
        Visual::Ring { colour: palette::ORCHID, from: 280.0, to: 70.0 },
    ],
    sound: || vec![note(Noise, 300.0, 2200.0, 1.1, 0.25)],
    shake: 0.0,
};

fn glutton(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(26, &[1.04, 0.93], 0.04), hex(0xD58CF0), hex(0x552787));
}

fn glutton_face(sketch: &mut Sketch, mood: Mood) {
    jaws(sketch, -6.0, 58.0, 4, mood);
    scowl(sketch, Vec2::new(31.0, 30.0), 17.0, palette::GOLD, mood);
}
