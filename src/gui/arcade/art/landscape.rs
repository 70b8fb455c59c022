//! The canyon at dusk. Its cliffs and clouds lie in front, and hide whatever is outside the field.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::Art;
use crate::{
    bop::tuning,
    gui::kit::{
        palette::{self, hex},
        sketch::{Sketch, circle, polygon, polyline},
    },
};

/// How far the scenery runs on past the field, for windows of any shape.
const FAR: f32 = 6000.0;
const WIDTH: f32 = tuning::FIELD.x as f32;
const HEIGHT: f32 = tuning::FIELD.y as f32;
const GROUND: f32 = tuning::GROUND as f32;
const EARTH: Color = hex(0x140C28);

/// Spawns the scenery behind the field at depth `back`, and its frame at depth `front`.
pub fn spawn_landscape(parent: &mut ChildSpawnerCommands, art: &mut Art, back: f32, front: f32) {
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(11);
    let mut behind = sky(&mut rng);
    ranges(&mut behind, &mut rng);
    for (sketch, depth) in [(behind, back), (frame(&mut rng), front)] {
        parent.spawn((
            Mesh2d(art.meshes.add(sketch.into_mesh())),
            art.tint(Color::WHITE),
            Transform::from_xyz(0.0, 0.0, depth),
        ));
    }
    let ground = shapes::Rectangle {
        extents: Vec2::new(WIDTH + 2.0 * FAR, FAR),
        origin: RectangleOrigin::CustomCenter(Vec2::new(WIDTH / 2.0, GROUND - FAR / 2.0)),
        radii: None,
    };
    let ground = ShapeBuilder::with(&ground).fill(EARTH).stroke((hex(0x6A3568), 2.5)).build();
    parent.spawn((ground, Transform::from_xyz(0.0, 0.0, back + 1.0)));
}

fn sky(rng: &mut Xoshiro128PlusPlus) -> Sketch {
    let stops = [
        (GROUND, hex(0xFFC473)),
        (170.0, hex(0xF5864F)),
        (270.0, hex(0xBC436B)),
        (400.0, hex(0x64286C)),
        (570.0, hex(0x2C1A58)),
        (HEIGHT + 60.0, palette::NIGHT),
    ];
    let colours = UnevenSampleAutoCurve::new(
        stops.map(|(height, colour)| (height, Oklaba::from(colour).to_vec4())),
    );
    let colours = colours.expect("there are several stops");
    let mut sketch = Sketch::default();
    // Many thin bands, since the GPU blends between corners in a space where dusk looks muddy.
    for bottom in (GROUND as u16..HEIGHT as u16 + 60).step_by(20).map(f32::from) {
        let band = polygon([
            (-60.0, bottom),
            (WIDTH + 60.0, bottom),
            (WIDTH + 60.0, bottom + 20.0),
            (-60.0, bottom + 20.0),
        ]);
        sketch.shade(&band, &|at| Oklaba::from_vec4(colours.sample_clamped(at.y)).into());
    }
    stars(&mut sketch, rng, Rect::new(0.0, 380.0, WIDTH, HEIGHT), 130);
    let (sun, light) = ((790.0, 205.0), hex(0xFFE3A1));
    sketch
        .glow(
            sun,
            &[
                (0.0, light.with_alpha(0.5)),
                (110.0, light.with_alpha(0.16)),
                (200.0, palette::EMBER.with_alpha(0.07)),
                (340.0, palette::EMBER.with_alpha(0.0)),
            ],
        )
        .fill(&circle(sun, 66.0), light);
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
    sketch
}

fn stars(sketch: &mut Sketch, rng: &mut Xoshiro128PlusPlus, region: Rect, count: usize) {
    for _ in 0..count {
        let at = region.min + region.size() * Vec2::new(rng.random(), rng.random());
        let darkness = ((at.y - 360.0) / 400.0).min(1.0);
        let brightness = darkness * rng.random_range(0.08..0.6);
        sketch.fill(&circle(at, rng.random_range(0.7..1.7)), palette::TEXT.with_alpha(brightness));
    }
}

/// Three ranges, each nearer and darker, with haze at their feet.
fn ranges(sketch: &mut Sketch, rng: &mut Xoshiro128PlusPlus) {
    for (base, rise, stride, peak, foot) in [
        (130.0, 125.0, 62.0, hex(0x9C4273), hex(0xE8775F)),
        (100.0, 85.0, 48.0, hex(0x5C2863), hex(0xA8456A)),
        (72.0, 48.0, 36.0, hex(0x2C1645), hex(0x4E2256)),
    ] {
        let phase = rng.random_range(0.0..6.0);
        let mut ridge = vec![Vec2::new(-60.0, GROUND)];
        let mut x = -60.0;
        while x < WIDTH + 60.0 + stride {
            // The ranges dip where the sun goes down.
            let valley = ((x - 790.0) / 300.0_f32).abs().clamp(0.35, 1.0);
            let swell = 0.45 + 0.25 * (x / 130.0 + phase).sin() + rng.random_range(0.0..0.35);
            ridge.push(Vec2::new(x, base + rise * swell * valley));
            x += stride * rng.random_range(0.6..1.3);
        }
        ridge.push(Vec2::new(x, GROUND));
        let shade = |at: Vec2| {
            Color::from(
                foot.to_linear()
                    .mix(&peak.to_linear(), ((at.y - GROUND) / (base + rise - GROUND)).min(1.0)),
            )
        };
        sketch.shade(&polygon(ridge), &shade);
    }
}

/// The night above the field, and the cliffs beside it that bouncers rebound from.
fn frame(rng: &mut Xoshiro128PlusPlus) -> Sketch {
    let mut sketch = Sketch::default();
    for (inner, outward) in [(0.0, -1.0), (WIDTH, 1.0)] {
        for (setback, roughness, lit) in
            [(0.0, 9.0, hex(0x4A2152)), (26.0, 26.0, hex(0x2A1440)), (70.0, 44.0, EARTH)]
        {
            let crag = |step: u8| {
                let depth = setback + rng.random_range(0.0..roughness);
                Vec2::new(inner + outward * depth, GROUND + f32::from(step) * 58.0)
            };
            let back = [HEIGHT + 20.0, GROUND].map(|y| Vec2::new(inner + outward * FAR, y));
            let cliff = polygon((0..=13).map(crag).chain(back));
            sketch.shade(&cliff, &|at| lit.mix(&EARTH, (at.y / HEIGHT).min(1.0) * 0.8));
        }
    }
    let night = polygon([(-FAR, HEIGHT), (WIDTH + FAR, HEIGHT), (WIDTH + FAR, FAR), (-FAR, FAR)]);
    let dusk = polygon([
        (-FAR, HEIGHT - 30.0),
        (WIDTH + FAR, HEIGHT - 30.0),
        (WIDTH + FAR, HEIGHT),
        (-FAR, HEIGHT),
    ]);
    sketch
        .fill(&night, palette::NIGHT)
        .shade(&dusk, &|at| palette::NIGHT.with_alpha((at.y - HEIGHT + 30.0) / 30.0));
    stars(&mut sketch, rng, Rect::new(0.0, HEIGHT, WIDTH, HEIGHT + 1100.0), 220);
    sketch
}
