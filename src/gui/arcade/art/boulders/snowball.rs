//! The snowball, marked with a flake.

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
    services::audio::{notes::note, synth::Wave::*},
};

pub const SNOWBALL: Style = Style {
    cry: || vec![note(Noise, 700.0, 2600.0, 0.9, 0.12)],
    ..Style::stone(palette::ICE, Turning::Spins(2.0), snowball)
};

fn snowball(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(18, &[1.04], 0.05), Color::WHITE, hex(0x8FB4EA));
    for sixth in 0..6_u8 {
        let turns = f32::from(sixth) / 6.0;
        let barbs = [polar(62.0, turns - 0.055), polar(40.0, turns), polar(62.0, turns + 0.055)];
        sketch.stroke(&polyline([Vec2::ZERO, polar(68.0, turns)]), 13.0, hex(0x4C7FD6));
        sketch.stroke(&polyline(barbs), 9.0, hex(0x4C7FD6));
    }
}
