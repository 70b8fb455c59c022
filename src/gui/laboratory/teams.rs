//! How teams are shown.

use bevy::prelude::*;

use crate::{eater::Team, gui::kit::palette};

pub fn team_colour(team: &Team) -> Color {
    match team {
        Team::Pink => palette::hex(0xFF6FB5),
        Team::Green => palette::hex(0x6FE887),
        Team::Blue => palette::hex(0x62B4FF),
        Team::White => palette::TEXT,
        Team::Named(name) => {
            let hue = name.bytes().fold(0_u32, |hue, byte| (hue * 31 + u32::from(byte)) % 360);
            Color::oklch(0.8, 0.13, (hue * 137 % 360) as f32)
        }
    }
}

/// A team's name, cut to fit a label.
pub fn short_name(team: &Team) -> String {
    match team.name().char_indices().nth(10) {
        Some((cut, _)) => format!("{}…", &team.name()[..cut]),
        None => team.name().to_owned(),
    }
}
