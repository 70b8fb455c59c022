//! The canyon under each sky. Its cliffs and clouds lie in front, and hide whatever is outside the field.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::backdrops::Look;
use crate::{
    bop::field::Field,
    gui::kit::{
        drawing::sketch::{Sketch, circle, polygon},
        palette::{self, hex},
    },
};

/// How far the scenery runs on past the field, for windows of any shape.
const FAR: f32 = 6000.0;
/// The landscapes are composed for this field.
const WIDTH: f32 = Field::WIDE.size.x as f32;
const HEIGHT: f32 = Field::WIDE.size.y as f32;
const GROUND: f32 = Field::WIDE.ground as f32;
const EARTH: Color = hex(0x140C28);

/// The layers of a landscape, from the back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plane {
    Air,
    Wonder,
    Land,
    Frame,
}

pub(super) fn sketch(look: &Look, plane: Plane) -> Sketch {
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(look.air[0].into());
    let mut sketch = Sketch::default();
    match plane {
        Plane::Air => air(&mut sketch, look, &mut rng),
        Plane::Wonder => (look.wonder)(&mut sketch),
        Plane::Land => {
            (look.landmark)(&mut sketch);
            ranges(&mut sketch, look, &mut rng);
        }
        Plane::Frame => frame(&mut sketch, look, &mut rng),
    }
    sketch
}

pub fn ground(look: &Look) -> Shape {
    let ground = shapes::Rectangle {
        extents: Vec2::new(WIDTH + 2.0 * FAR, FAR),
        origin: RectangleOrigin::CustomCenter(Vec2::new(WIDTH / 2.0, GROUND - FAR / 2.0)),
        radii: None,
    };
    ShapeBuilder::with(&ground).fill(EARTH).stroke((hex(look.verge), 2.5)).build()
}

fn air(sketch: &mut Sketch, look: &Look, rng: &mut Xoshiro128PlusPlus) {
    let stops = [GROUND, 170.0, 270.0, 400.0, 570.0].into_iter().zip(look.air.map(hex));
    let stops = stops.chain([(HEIGHT + 60.0, palette::NIGHT)]);
    let colours = UnevenSampleAutoCurve::new(
        stops.map(|(height, colour)| (height, Oklaba::from(colour).to_vec4())),
    );
    let colours = colours.expect("there are several stops");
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
    stars(sketch, rng, Rect::new(0.0, 380.0, WIDTH, HEIGHT), look.stars);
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
fn ranges(sketch: &mut Sketch, look: &Look, rng: &mut Xoshiro128PlusPlus) {
    let shapes = [(130.0, 125.0, 62.0), (100.0, 85.0, 48.0), (72.0, 48.0, 36.0)];
    for ((base, rise, stride), (peak, foot)) in shapes.into_iter().zip(look.ranges) {
        let (peak, foot) = (hex(peak), hex(foot));
        let phase = rng.random_range(0.0..6.0);
        let mut ridge = vec![Vec2::new(-60.0, GROUND)];
        let mut x = -60.0;
        while x < WIDTH + 60.0 + stride {
            let valley = ((x - look.valley) / 300.0_f32).abs().clamp(0.35, 1.0);
            let swell = 0.45 + 0.25 * (x / 130.0 + phase).sin() + rng.random_range(0.0..look.crags);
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
fn frame(sketch: &mut Sketch, look: &Look, rng: &mut Xoshiro128PlusPlus) {
    for (inner, outward) in [(0.0, -1.0), (WIDTH, 1.0)] {
        for (setback, roughness, lit) in [
            (0.0, 9.0, hex(look.cliffs[0])),
            (26.0, 26.0, hex(look.cliffs[1])),
            (70.0, 44.0, EARTH),
        ] {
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
    stars(sketch, rng, Rect::new(0.0, HEIGHT, WIDTH, HEIGHT + 1100.0), 220);
}
