//! The bomb: a black ball with a fuse.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        UNIT,
        feedback::{Feedback, Visual},
        stone::Outlines,
        style::{Style, Turning},
    },
    kit::{
        drawing::sketch::{Sketch, arc, circle, polygon, polyline},
        palette::{self, hex},
    },
    services::audio::{
        notes::{note, slide},
        synth::Wave::*,
    },
};

pub const BOMB: Style = Style {
    cry: || vec![note(Hiss, 2500.0, 4000.0, 0.9, 0.1)],
    ..Style::stone(palette::DANGER, Turning::Upright, bomb)
};

/// Something bursts wide.
pub const EXPLODED: Feedback = Feedback {
    visuals: &[
        Visual::Flash { colour: palette::EMBER, radius: 260.0, seconds: 0.45 },
        Visual::Debris { colour: palette::EMBER, count: 12, speed: 420.0 },
    ],
    sound: || vec![note(Noise, 1400.0, 50.0, 0.95, 0.65), slide(Sine, [5, 0], 2, 0.6, 0.4)],
    shake: 0.65,
};

/// A boulder eats one.
pub const PRIMED: Feedback = Feedback {
    visuals: &[Visual::Ring { colour: palette::DANGER, from: 20.0, to: 130.0 }],
    sound: || vec![note(Hiss, 2000.0, 4500.0, 0.5, 0.14), slide(Reed, [0, 5], 0, 0.2, 0.1)],
    shake: 0.0,
};

fn bomb(sketch: &mut Sketch, _: &mut Outlines) {
    sketch
        .stroke(&polyline([(30.0, 80.0), (48.0, 122.0)]), 40.0, palette::TEXT)
        .fill(&circle(Vec2::ZERO, UNIT + 10.0), palette::TEXT)
        .fill(&circle(Vec2::ZERO, UNIT - 6.0), hex(0x221A38))
        .stroke(&polyline(arc(Vec2::ZERO, 68.0, 0.28, 0.44)), 14.0, hex(0x8B83B3));
    for third in [0.0, 1.0, 2.0] {
        let turns = third / 3.0 + 0.67;
        sketch.fill(
            &polygon(arc(Vec2::ZERO, 52.0, turns, turns + 0.16).chain([Vec2::ZERO])),
            palette::DANGER,
        );
    }
}
