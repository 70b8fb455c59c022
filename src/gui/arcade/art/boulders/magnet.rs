//! The magnet: a red horseshoe.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        stone::Outlines,
        style::{Style, Turning},
    },
    kit::{
        drawing::sketch::{Sketch, arc, polygon, polyline},
        palette::{self, hex},
    },
    services::audio::{
        notes::{note, slide},
        synth::Wave::*,
    },
};

pub const MAGNET: Style = Style {
    cry: || vec![slide(Pad, [0, 0], 1, 1.1, 0.1), note(Pad, 116.0, 116.0, 1.1, 0.1)],
    ..Style::stone(palette::DANGER, Turning::Upright, magnet)
};

fn magnet(sketch: &mut Sketch, _: &mut Outlines) {
    let ends = [Vec2::new(-60.0, -62.0), Vec2::new(60.0, -62.0)];
    let shoe =
        polyline([ends[1]].into_iter().chain(arc((0.0, 10.0), 60.0, 0.0, 0.5)).chain([ends[0]]));
    sketch.stroke(&shoe, 84.0, palette::INK).stroke(&shoe, 62.0, hex(0xF0413E));
    sketch.stroke(&polyline(arc((0.0, 10.0), 70.0, 0.24, 0.44)), 12.0, hex(0xFFB3A3));
    for Vec2 { x, .. } in ends {
        sketch.fill(
            &polygon([(x - 31.0, -44.0), (x + 31.0, -44.0), (x + 31.0, -96.0), (x - 31.0, -96.0)]),
            palette::TEXT,
        );
    }
}
