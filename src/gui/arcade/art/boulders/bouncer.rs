//! The bouncer: a spinning cog.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        stone::{Outlines, rock},
        style::{Style, Turning},
    },
    kit::{
        drawing::sketch::{Sketch, circle},
        palette::{self, hex},
    },
};

pub const BOUNCER: Style = Style::stone(palette::GOLD, Turning::Spins(5.0), bouncer);

fn bouncer(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(24, &[1.03, 1.03, 0.8], 0.0), hex(0xFFE58F), hex(0xC9722B));
    sketch
        .fill(&circle(Vec2::ZERO, 42.0), palette::INK)
        .fill(&circle(Vec2::ZERO, 20.0), palette::GOLD);
}
