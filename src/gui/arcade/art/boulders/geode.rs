//! The geode in its plates, and the crystal inside it.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        UNIT,
        feedback::{Feedback, Visual},
        stone::{Outlines, rock},
        style::{Style, Turning},
    },
    kit::{
        drawing::sketch::{Sketch, polygon, polyline},
        palette::{self, hex},
    },
    services::audio::{
        notes::{note, slide, tune},
        synth::Wave::*,
    },
};

pub const GEODE: Style = Style {
    cry: || vec![slide(Bell, [3, 3], 1, 0.7, 0.16), slide(Bell, [13, 13], 0, 0.5, 0.05)],
    ..Style::stone(palette::QUIET, Turning::Spins(0.4), geode)
};

pub const CRYSTAL: Style = Style::stone(palette::ORCHID, Turning::Spins(0.4), crystal);

/// A missile glances off.
pub const TURNED_MISSILE: Feedback = Feedback {
    visuals: &[Visual::Sparks { colour: palette::TEXT, count: 6, speed: 220.0 }],
    sound: || vec![slide(Bell, [16, 12], 0, 0.25, 0.2), note(Hiss, 4000.0, 4000.0, 0.04, 0.25)],
    shake: 0.0,
};

/// The shell breaks.
pub const OPENED: Feedback = Feedback {
    visuals: &[
        Visual::Debris { colour: palette::QUIET, count: 10, speed: 240.0 },
        Visual::Ring { colour: palette::ORCHID, from: 24.0, to: 70.0 },
    ],
    sound: || tune(Bell, &[11, 13, 16], 0.04, 0.35),
    shake: 0.0,
};

fn geode(sketch: &mut Sketch, outlines: &mut Outlines) {
    let plates = outlines.next(6, &[1.08], 0.0);
    sketch.stroke(&polygon(plates.iter().copied()), 30.0, palette::TEXT);
    rock(sketch, &plates, hex(0xB9C2DC), hex(0x3D4468));
    for &corner in &plates {
        sketch.stroke(&polyline([corner * 0.3, corner]), 7.0, palette::INK);
    }
    sketch.fill(&polygon(plates.iter().map(|&corner| corner * 0.34)), palette::INK);
    sketch.fill(&polygon(plates.iter().map(|&corner| corner * 0.2)), palette::ORCHID);
}

fn crystal(sketch: &mut Sketch, outlines: &mut Outlines) {
    sketch.glow(
        Vec2::ZERO,
        &[(0.0, palette::ORCHID.with_alpha(0.6)), (1.7 * UNIT, palette::ORCHID.with_alpha(0.0))],
    );
    rock(sketch, &outlines.next(12, &[1.15, 0.66], 0.02), hex(0xFFE0FB), hex(0xA235C9));
    sketch.fill(&polygon([(0.0, 34.0), (22.0, 0.0), (0.0, -34.0), (-22.0, 0.0)]), Color::WHITE);
}
