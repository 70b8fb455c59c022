//! The hunter: a pair of jaws with fins.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        stone::{Outlines, rock},
        style::{Style, Turning},
    },
    kit::{
        drawing::sketch::{Sketch, circle, polygon},
        palette::{self, hex},
    },
    services::audio::{notes::tune, synth::Wave::*},
};

pub const HUNTER: Style = Style {
    cry: || tune(Reed, &[3, 2, 3, 2], 0.1, 0.12),
    ..Style::stone(palette::GOLD, Turning::Forward, hunter)
};

fn hunter(sketch: &mut Sketch, _: &mut Outlines) {
    let upper = [(122.0, 26.0), (40.0, 80.0), (-24.0, 84.0), (-104.0, 108.0), (-76.0, 34.0)]
        .map(Vec2::from);
    let lower = upper.iter().rev().map(|corner| corner.with_y(-corner.y));
    let outline: Vec<_> = upper.into_iter().chain([Vec2::new(-128.0, 0.0)]).chain(lower).collect();
    rock(sketch, &outline, hex(0xFFE27A), hex(0xB8641C));
    sketch.fill(&polygon([(130.0, 30.0), (20.0, 0.0), (130.0, -30.0)]), palette::INK);
    for side in [-1.0, 1.0] {
        sketch
            .fill(&polygon([(112.0, side * 27.0), (72.0, side * 16.0), (98.0, 0.0)]), palette::TEXT)
            .fill(
                &polygon([(48.0, side * 36.0), (-14.0, side * 66.0), (-6.0, side * 24.0)]),
                palette::INK,
            )
            .fill(&circle((8.0, side * 42.0), 10.0), palette::DANGER);
    }
}
