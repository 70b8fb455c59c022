//! What hangs in each sky and stands in front of it, and where, on each field.

use bevy::prelude::*;

use super::backdrops::Backdrop;
use crate::{
    bop::{FieldShape, run::skies::Sky},
    gui::kit::{
        palette::{self, hex},
        sketch::{Sketch, arc, circle, polar, polygon, polyline},
    },
};

pub struct Composition {
    /// What hangs in the sky, drawn around the origin.
    pub(super) wonder: fn(&mut Sketch),
    pub wonder_at: Vec2,
    /// What stands still in front of that.
    pub(super) landmark: fn(&mut Sketch),
    /// The x at which the ridges dip.
    pub(super) valley: f32,
}

impl Backdrop {
    pub fn composition(self, field: FieldShape) -> Composition {
        use FieldShape::*;
        use Sky::*;
        let of = |wonder, (x, y), landmark, valley| Composition {
            wonder,
            wonder_at: Vec2::new(x, y),
            landmark,
            valley,
        };
        match (self, field) {
            (Self::Sky(Dusk), Wide) => {
                of(sun, (790.0, 205.0), |it| clouds(it, &WIDE_CLOUDS), 790.0)
            }
            (Self::Sky(Dusk), Tall) => {
                of(sun, (470.0, 262.0), |it| clouds(it, &TALL_CLOUDS), 470.0)
            }
            (Self::Sky(Aurora), Wide) => {
                of(curtains, (600.0, 430.0), |it| moon(it, (330.0, 250.0)), 330.0)
            }
            (Self::Sky(Aurora), Tall) => {
                of(tiered_curtains, (350.0, 560.0), |it| moon(it, (190.0, 350.0)), 200.0)
            }
            (Self::Sky(Volcano), Wide) => of(eruption, (600.0, 322.0), volcano, 600.0),
            (Self::Sky(Volcano), Tall) => of(high_eruption, (270.0, 453.0), high_volcano, 270.0),
            (Self::Sky(Eclipse), Wide) => of(corona, (400.0, 400.0), standing_stones, 400.0),
            (Self::Sky(Eclipse), Tall) => of(corona, (260.0, 650.0), near_stones, 200.0),
            (Self::Dawn, Wide) => of(sunrise, (600.0, 215.0), |_| {}, 600.0),
            (Self::Dawn, Tall) => of(sunrise, (350.0, 280.0), |_| {}, 350.0),
        }
    }
}

/// The x, y and length of each. The low ones catch the sun.
const WIDE_CLOUDS: [(f32, f32, f32); 5] = [
    (640.0, 236.0, 170.0),
    (770.0, 214.0, 190.0),
    (150.0, 322.0, 210.0),
    (250.0, 303.0, 190.0),
    (960.0, 338.0, 150.0),
];
const TALL_CLOUDS: [(f32, f32, f32); 5] = [
    (320.0, 293.0, 170.0),
    (450.0, 271.0, 190.0),
    (40.0, 452.0, 190.0),
    (130.0, 433.0, 170.0),
    (500.0, 505.0, 140.0),
];

fn drawn(draw: fn(&mut Sketch)) -> Sketch {
    let mut sketch = Sketch::default();
    draw(&mut sketch);
    sketch
}

/// A second pair of curtains hangs far above the first.
fn tiered_curtains(sketch: &mut Sketch) {
    sketch.place(drawn(curtains), (210.0, 320.0), 0.95).place(drawn(curtains), (-120.0, 0.0), 1.0);
}

fn high_eruption(sketch: &mut Sketch) {
    sketch.place(drawn(eruption), Vec2::ZERO, 1.5);
}

fn high_volcano(sketch: &mut Sketch) {
    sketch.place(drawn(volcano), (-630.0, -30.0), 1.5);
}

fn near_stones(sketch: &mut Sketch) {
    sketch.place(drawn(standing_stones), (-640.0, -15.0), 1.25);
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

fn clouds(sketch: &mut Sketch, clouds: &[(f32, f32, f32)]) {
    for &(x, y, length) in clouds {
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

fn moon(sketch: &mut Sketch, at: impl Into<Vec2>) {
    let at = at.into();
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
