//! How each sky looks: its colours and its weather. Where things stand in it is in `compositions.rs`.

use bevy::prelude::*;

use crate::{
    bop::run::skies::Sky,
    gui::kit::palette::{self, hex},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Backdrop {
    Sky(Sky),
    /// The morning after the last boss.
    Dawn,
}

pub struct Look {
    /// What stands for it on a card.
    pub accent: Color,
    /// What the boulders' colours are multiplied by.
    pub light: Color,
    /// From the ground up.
    pub(super) air: [u32; 5],
    pub(super) stars: usize,
    /// The colours of peak and foot, from the furthest range to the nearest.
    pub(super) ranges: [(u32, u32); 3],
    /// How sharp the ridges are.
    pub(super) crags: f32,

    pub(super) cliffs: [u32; 2],
    pub(super) verge: u32,
    /// How the sun, or whatever hangs in its place, moves.
    pub motion: Motion,

    pub weather: Weather,
}

#[derive(Clone, Copy)]
pub enum Motion {
    Breathes,
    Sways,
    Turns,
}

/// Specks in the air. They are small and faint, so that none is taken for a threat.
#[derive(Clone, Copy)]
pub struct Weather {
    pub colour: Color,
    pub count: u32,
    pub radius: f32,
    pub velocity: Vec2,
    /// Whether they show the wind that carries snowballs.
    pub is_windblown: bool,
}

impl Backdrop {
    pub fn look(self) -> Look {
        let specks = |colour: Color, count, radius, velocity: (f32, f32)| Weather {
            colour: colour.with_alpha(0.4),
            count,
            radius,
            velocity: velocity.into(),
            is_windblown: false,
        };
        let dusk = Look {
            accent: palette::EMBER,
            light: Color::WHITE,
            air: [0xFFC473, 0xF5864F, 0xBC436B, 0x64286C, 0x2C1A58],
            stars: 130,
            ranges: [(0x9C4273, 0xE8775F), (0x5C2863, 0xA8456A), (0x2C1645, 0x4E2256)],
            crags: 0.35,
            cliffs: [0x4A2152, 0x2A1440],
            verge: 0x6A3568,
            motion: Motion::Breathes,
            weather: specks(palette::GOLD, 14, 4.0, (14.0, 5.0)),
        };
        match self {
            Self::Sky(Sky::Dusk) => dusk,
            Self::Sky(Sky::Aurora) => Look {
                accent: palette::PLAYER,
                light: hex(0xEEF8FF),
                air: [0x4FA6B8, 0x2A6E96, 0x1B4678, 0x152C5E, 0x121C48],
                stars: 260,
                ranges: [(0xC4E4F5, 0x4E8DB5), (0x6F9FCE, 0x33629A), (0x2B4578, 0x1C2E5C)],
                crags: 0.75,
                cliffs: [0x35608F, 0x1D3263],
                verge: 0x9FD4F0,
                motion: Motion::Sways,
                weather: Weather {
                    is_windblown: true,
                    ..specks(palette::ICE, 80, 3.6, (0.0, -46.0))
                },
            },
            Self::Sky(Sky::Volcano) => Look {
                accent: palette::DANGER,
                light: hex(0xFFF1E6),
                air: [0xE8622B, 0xA3301F, 0x611C22, 0x38141F, 0x1F0F20],
                stars: 20,
                ranges: [(0x3D1420, 0x9E3220), (0x2A101C, 0x611C1E), (0x180B18, 0x30101A)],
                crags: 0.5,
                cliffs: [0x4F1A1E, 0x2A101C],
                verge: 0xD9552E,
                motion: Motion::Breathes,
                weather: specks(palette::EMBER, 46, 4.2, (16.0, 52.0)),
            },
            Self::Sky(Sky::Eclipse) => Look {
                accent: palette::ORCHID,
                light: hex(0xF6F0FF),
                air: [0xC98F7A, 0x5E4680, 0x2C2559, 0x191640, 0x100D2E],
                stars: 200,
                ranges: [(0x2C2552, 0x6B5280), (0x1D1940, 0x392F61), (0x110E29, 0x1E1940)],
                crags: 0.15,
                cliffs: [0x2E2757, 0x1B173D],
                verge: 0x8C7BC9,
                motion: Motion::Turns,
                weather: specks(palette::ORCHID, 34, 3.4, (-70.0, 8.0)),
            },
            Self::Dawn => Look {
                air: [0xFFF3C4, 0xFFD79A, 0xF7B0A0, 0x8FB2E6, 0x4F7FD1],
                stars: 0,
                ranges: [(0x8C8FCB, 0xF2C4AE), (0x4F8F8A, 0x9CC49A), (0x25604F, 0x3F8A5A)],
                cliffs: [0x5E5A8F, 0x34356B],
                verge: 0x8EDB78,
                motion: Motion::Turns,
                weather: specks(Color::WHITE, 30, 5.0, (10.0, 22.0)),
                ..dusk
            },
        }
    }
}
