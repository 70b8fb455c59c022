//! The splitter, cracked in three, and its shards.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        stone::{Outlines, rock},
        style::{Style, Turning},
    },
    kit::{
        drawing::sketch::{Sketch, polar, polyline},
        palette::{self, hex},
    },
};

pub const SPLITTER: Style = Style::stone(palette::LIME, Turning::Spins(1.0), splitter);

pub const SHARD: Style = Style::stone(palette::LIME, Turning::Spins(1.0), shard);

fn splitter(sketch: &mut Sketch, outlines: &mut Outlines) {
    let lobes = outlines.next(15, &[0.66, 0.98, 1.05, 1.05, 0.98], 0.04);
    rock(sketch, &lobes, hex(0xC9F59A), hex(0x3E7F5C));
    for third in [0.0, 1.0, 2.0] {
        let crack = [Vec2::ZERO, polar(32.0, third / 3.0 + 0.03), polar(66.0, third / 3.0)];
        sketch.stroke(&polyline(crack), 13.0, palette::INK);
    }
}

fn shard(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(6, &[1.1, 0.78], 0.08), hex(0xC9F59A), hex(0x3E7F5C));
}
