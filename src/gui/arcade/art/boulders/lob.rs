//! The lob: a drop of lava.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        UNIT,
        stone::Outlines,
        style::{Style, Turning},
    },
    kit::{
        drawing::sketch::{Sketch, arc, circle, polygon},
        palette::{self, hex},
    },
    services::audio::{
        notes::{note, slide},
        synth::Wave::*,
    },
};

pub const LOB: Style = Style {
    cry: || vec![note(Noise, 900.0, 150.0, 0.25, 0.35), slide(Sine, [3, 13], 0, 0.55, 0.1)],
    ..Style::stone(palette::EMBER, Turning::Forward, lob)
};

fn lob(sketch: &mut Sketch, _: &mut Outlines) {
    let tail = [(-110.0, 62.0), (-92.0, 26.0), (-178.0, 0.0), (-92.0, -26.0), (-110.0, -62.0)]
        .map(Vec2::from);
    let drop = polygon(arc(Vec2::ZERO, UNIT, -0.3, 0.3).chain(tail));
    sketch
        .stroke(&drop, 16.0, palette::INK)
        .shade(&drop, &|at| {
            hex(0xE0321E).mix(&hex(0xFFB53D), ((at.x + 150.0) / 250.0).clamp(0.0, 1.0))
        })
        .fill(&circle((22.0, 0.0), 56.0), palette::GOLD)
        .fill(&circle((32.0, 0.0), 32.0), palette::TEXT);
}
