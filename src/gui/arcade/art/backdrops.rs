//! How each sky looks: a row each, and the drawing that hangs in it.

use bevy::prelude::*;

use crate::{
    bop::run::skies::Sky,
    gui::kit::{
        drawing::sketch::{Sketch, arc, circle, polar, polygon, polyline},
        palette::{self, hex},
    },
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
    /// How sharp the ridges are, and the x at which they dip.
    pub(super) crags: f32,
    pub(super) valley: f32,
    pub(super) cliffs: [u32; 2],
    pub(super) verge: u32,
    /// What hangs in the sky, drawn around the origin, and how it moves.
    pub(super) wonder: fn(&mut Sketch),
    pub wonder_at: Vec2,
    pub motion: Motion,
    /// What stands still in front of that.
    pub(super) landmark: fn(&mut Sketch),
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
            valley: 790.0,
            cliffs: [0x4A2152, 0x2A1440],
            verge: 0x6A3568,
            wonder: sun,
            wonder_at: Vec2::new(790.0, 205.0),
            motion: Motion::Breathes,
            landmark: clouds,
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
                valley: 330.0,
                cliffs: [0x35608F, 0x1D3263],
                verge: 0x9FD4F0,
                wonder: curtains,
                wonder_at: Vec2::new(600.0, 430.0),
                motion: Motion::Sways,
                landmark: moon,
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
                valley: 600.0,
                cliffs: [0x4F1A1E, 0x2A101C],
                verge: 0xD9552E,
                wonder: eruption,
                wonder_at: Vec2::new(600.0, 322.0),
                motion: Motion::Breathes,
                landmark: volcano,
                weather: specks(palette::EMBER, 46, 4.2, (16.0, 52.0)),
            },
            Self::Sky(Sky::Eclipse) => Look {
                accent: palette::ORCHID,
                light: hex(0xF6F0FF),
                air: [0xC98F7A, 0x5E4680, 0x2C2559, 0x191640, 0x100D2E],
                stars: 200,
                ranges: [(0x2C2552, 0x6B5280), (0x1D1940, 0x392F61), (0x110E29, 0x1E1940)],
                crags: 0.15,
                valley: 400.0,
                cliffs: [0x2E2757, 0x1B173D],
                verge: 0x8C7BC9,
                wonder: corona,
                wonder_at: Vec2::new(400.0, 400.0),
                motion: Motion::Turns,
                landmark: standing_stones,
                weather: specks(palette::ORCHID, 34, 3.4, (-70.0, 8.0)),
            },
            Self::Dawn => Look {
                air: [0xFFF3C4, 0xFFD79A, 0xF7B0A0, 0x8FB2E6, 0x4F7FD1],
                stars: 0,
                ranges: [(0x8C8FCB, 0xF2C4AE), (0x4F8F8A, 0x9CC49A), (0x25604F, 0x3F8A5A)],
                valley: 600.0,
                cliffs: [0x5E5A8F, 0x34356B],
                verge: 0x8EDB78,
                wonder: sunrise,
                wonder_at: Vec2::new(600.0, 215.0),
                motion: Motion::Turns,
                landmark: |_| {},
                weather: specks(Color::WHITE, 30, 5.0, (10.0, 22.0)),
                ..dusk
            },
        }
    }
}

fn sun(sketch: &mut Sketch) {
    let (light, ember) = (hex(0xFFE3A1), palette::EMBER);
    let halo = [
        (0.0, light.with_alpha(0.5)),
        (110.0, light.with_alpha(0.16)),
        (200.0, ember.with_alpha(0.07)),
        (340.0, ember.with_alpha(0.0)),
    ];
    sketch.glow(Vec2::ZERO, &halo).fill(&circle(Vec2::ZERO, 66.0), light);
}

fn clouds(sketch: &mut Sketch) {
    for (x, y, length) in [
        (640.0, 236.0, 170.0),
        (770.0, 214.0, 190.0),
        (150.0, 322.0, 210.0),
        (250.0, 303.0, 190.0),
        (960.0, 338.0, 150.0),
    ] {
        sketch.stroke(
            &polyline([(x, y), (x + length, y)]),
            7.0,
            if y < 300.0 { hex(0xF0856A) } else { hex(0xB9507C) },
        );
    }
}

/// Upright rays along a wavy hem, each bright at its foot.
fn curtains(sketch: &mut Sketch) {
    for (lift, phase, low, high) in
        [(70.0, 2.0, hex(0x4FC8E8), hex(0x9A5BE8)), (-60.0, 0.0, hex(0x4BF0A0), hex(0x3F8FE0))]
    {
        let hem =
            |x: f32| lift + 46.0 * (x / 190.0 + phase).sin() + 15.0 * (x / 63.0 + phase).sin();
        for left in (-660..660_i16).step_by(10).map(f32::from) {
            let strength = |x: f32| {
                0.075
                    + 0.035 * (x / 23.0 + phase).sin() * (x / 71.0).cos()
                    + 0.03 * (x / 140.0).sin()
            };
            let bands = [(-16.0, 0.0, 0.0, 1.0), (0.0, 60.0, 1.0, 0.35), (60.0, 230.0, 0.35, 0.0)];
            for (bottom, top, from, to) in bands {
                let ray = [(left, bottom), (left + 10.0, bottom), (left + 10.0, top), (left, top)]
                    .map(|(x, y)| (x, hem(x) + y));
                sketch.shade(&polygon(ray), &|at| {
                    let height = at.y - hem(at.x);
                    let glow =
                        strength(at.x) * f32::lerp(from, to, (height - bottom) / (top - bottom));
                    low.mix(&high, (height / 150.0).clamp(0.0, 1.0)).with_alpha(1.6 * glow.max(0.0))
                });
            }
        }
    }
}

fn moon(sketch: &mut Sketch) {
    let at = Vec2::new(330.0, 250.0);
    let inner = arc(at + Vec2::new(-22.0, 0.0), 40.5, -0.158, 0.158).collect::<Vec<_>>();
    sketch
        .glow(at, &[(0.0, palette::ICE.with_alpha(0.12)), (130.0, palette::ICE.with_alpha(0.0))])
        .fill(&polygon(arc(at, 34.0, -0.25, 0.25).chain(inner.into_iter().rev())), hex(0xDDF0FF));
}

fn eruption(sketch: &mut Sketch) {
    let glow = [
        (0.0, palette::GOLD.with_alpha(0.55)),
        (60.0, palette::EMBER.with_alpha(0.2)),
        (170.0, hex(0xE0321E).with_alpha(0.07)),
        (380.0, hex(0xE0321E).with_alpha(0.0)),
    ];
    sketch.glow(Vec2::ZERO, &glow);
    for (x, y, radius) in [
        (8.0, 70.0, 46.0),
        (44.0, 130.0, 62.0),
        (112.0, 186.0, 78.0),
        (210.0, 226.0, 92.0),
        (330.0, 250.0, 100.0),
    ] {
        let smoke = hex(0x4A2A33);
        sketch.glow(
            (x, y),
            &[
                (0.0, smoke.with_alpha(0.55)),
                (0.7 * radius, smoke.with_alpha(0.4)),
                (1.3 * radius, smoke.with_alpha(0.0)),
            ],
        );
    }
}

fn volcano(sketch: &mut Sketch) {
    let cone = [
        (250.0, 60.0),
        (430.0, 170.0),
        (510.0, 256.0),
        (548.0, 326.0),
        (574.0, 314.0),
        (606.0, 320.0),
        (630.0, 312.0),
        (652.0, 328.0),
        (698.0, 246.0),
        (790.0, 160.0),
        (970.0, 60.0),
    ];
    sketch.shade(&polygon(cone), &|at| {
        hex(0x5A1A1E).mix(&hex(0x24101C), ((at.y - 60.0) / 200.0).min(1.0))
    });
    for flow in [
        [(574.0, 312.0), (562.0, 270.0), (570.0, 236.0), (536.0, 190.0), (528.0, 130.0)],
        [(630.0, 310.0), (640.0, 262.0), (668.0, 226.0), (672.0, 180.0), (716.0, 128.0)],
    ] {
        sketch.stroke(&polyline(flow), 9.0, hex(0x9E2A1C)).stroke(
            &polyline(flow),
            3.0,
            hex(0xF07A2E),
        );
    }
}

fn rays(sketch: &mut Sketch, count: u8, colour: Color, from: f32, lengths: &[f32]) {
    for (ray, &length) in (0..count).zip(lengths.iter().cycle()) {
        let (turns, half) = (f32::from(ray) / f32::from(count), 0.7 / f32::from(count));
        let blade =
            polygon([polar(from, turns - half), polar(length, turns), polar(from, turns + half)]);
        sketch.shade(&blade, &|at| {
            if at.length() > from + 1.0 { colour.with_alpha(0.0) } else { colour }
        });
    }
}

fn corona(sketch: &mut Sketch) {
    let pale = hex(0xD9CCFF);
    rays(sketch, 20, pale.with_alpha(0.07), 120.0, &[330.0, 220.0, 280.0, 200.0, 250.0]);
    sketch
        .glow(
            Vec2::ZERO,
            &[
                (124.0, pale.with_alpha(0.75)),
                (131.0, pale.with_alpha(0.2)),
                (165.0, pale.with_alpha(0.04)),
                (300.0, pale.with_alpha(0.0)),
            ],
        )
        .fill(&circle(Vec2::ZERO, 125.0), hex(0x0B0920));
}

fn standing_stones(sketch: &mut Sketch) {
    for (x, half, top) in [
        (800.0, 15.0, 300.0),
        (862.0, 15.0, 300.0),
        (950.0, 12.0, 268.0),
        (1030.0, 14.0, 330.0),
        (110.0, 13.0, 280.0),
    ] {
        sketch.fill(
            &polygon([
                (x - half - 6.0, 60.0),
                (x + half + 6.0, 60.0),
                (x + half, top),
                (x - half, top + 6.0),
            ]),
            hex(0x221D48),
        );
    }
    sketch.fill(
        &polygon([(772.0, 298.0), (892.0, 296.0), (888.0, 324.0), (776.0, 328.0)]),
        hex(0x221D48),
    );
}

fn sunrise(sketch: &mut Sketch) {
    rays(sketch, 16, hex(0xFFF8DC).with_alpha(0.3), 80.0, &[760.0, 520.0]);
    sketch
        .glow(
            Vec2::ZERO,
            &[
                (0.0, Color::WHITE),
                (95.0, hex(0xFFF3C4).with_alpha(0.7)),
                (300.0, hex(0xFFF3C4).with_alpha(0.0)),
            ],
        )
        .fill(&circle(Vec2::ZERO, 88.0), Color::WHITE);
}
