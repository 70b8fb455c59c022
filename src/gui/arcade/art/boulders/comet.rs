//! The comet: a white star.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        UNIT,
        stone::Outlines,
        style::{Style, Turning},
    },
    kit::{
        drawing::sketch::{Sketch, polygon},
        palette,
    },
};

pub const COMET: Style = Style::stone(palette::ICE, Turning::Spins(1.0), comet);

fn comet(sketch: &mut Sketch, outlines: &mut Outlines) {
    sketch.glow(Vec2::ZERO, &[(0.0, palette::ICE), (2.2 * UNIT, palette::ICE.with_alpha(0.0))]);
    sketch.fill(&polygon(outlines.next(8, &[1.45, 0.62], 0.0)), Color::WHITE);
}
