//! The canyon under each sky. Its cliffs and clouds lie in front, and hide whatever is outside the field.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::backdrops::{Backdrop, Look};
use crate::{
    bop::{FieldShape, field::Field},
    gui::kit::{
        palette::{self, hex},
        sketch::{Sketch, circle, polygon},
    },
};

/// How far the scenery runs on past the field, for windows of any shape.
const FAR: f32 = 6000.0;

const EARTH: Color = hex(0x140C28);

/// The layers of a landscape, from the back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plane {
    Air,
    Wonder,
    Land,
    Frame,
}

/// A field's width, its height, and the height of its ground.
fn measures(field: &Field) -> [f32; 3] {
    [field.size.x, field.size.y, field.ground].map(|length| length as f32)
}

pub(super) fn sketch(backdrop: Backdrop, shape: FieldShape, plane: Plane) -> Sketch {
    let (look, composition, field) =
        (&backdrop.look(), backdrop.composition(shape), &shape.field());
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(look.air[0].into());
    let mut sketch = Sketch::default();
    match plane {
        Plane::Air => air(&mut sketch, look, field, &mut rng),
        Plane::Wonder => (composition.wonder)(&mut sketch),
        Plane::Land => {
            (composition.landmark)(&mut sketch);
            ranges(&mut sketch, look, field, composition.valley, &mut rng);
        }
        Plane::Frame => frame(&mut sketch, look, field, &mut rng),
    }
    sketch
}

pub fn ground(look: &Look, field: &Field) -> Shape {
    let [width, _, level] = measures(field);
    let ground = shapes::Rectangle {
        extents: Vec2::new(width + 2.0 * FAR, FAR),
        origin: RectangleOrigin::CustomCenter(Vec2::new(width / 2.0, level - FAR / 2.0)),
        radii: None,
    };
    ShapeBuilder::with(&ground).fill(EARTH).stroke((hex(look.verge), 2.5)).build()
}

fn air(sketch: &mut Sketch, look: &Look, field: &Field, rng: &mut Xoshiro128PlusPlus) {
    let [width, height, ground] = measures(field);
    let stops = [ground]
        .into_iter()
        .chain([0.2125, 0.3375, 0.5, 0.7125].map(|share| share * height))
        .zip(look.air.map(hex));
    let stops = stops.chain([(height + 60.0, palette::NIGHT)]);
    let colours =
        UnevenSampleAutoCurve::new(stops.map(|(y, colour)| (y, Oklaba::from(colour).to_vec4())));
    let colours = colours.expect("there are several stops");
    // Many thin bands, since the GPU blends between corners in a space where dusk looks muddy.
    for bottom in (ground as u16..height as u16 + 60).step_by(20).map(f32::from) {
        let band = polygon([
            (-60.0, bottom),
            (width + 60.0, bottom),
            (width + 60.0, bottom + 20.0),
            (-60.0, bottom + 20.0),
        ]);
        sketch.shade(&band, &|at| Oklaba::from_vec4(colours.sample_clamped(at.y)).into());
    }
    stars(sketch, rng, Rect::new(0.0, 0.475 * height, width, height), look.stars, height);
}

fn stars(
    sketch: &mut Sketch,
    rng: &mut Xoshiro128PlusPlus,
    region: Rect,
    count: usize,
    field_height: f32,
) {
    for _ in 0..count {
        let at = region.min + region.size() * Vec2::new(rng.random(), rng.random());
        let darkness = (2.0 * at.y / field_height - 0.9).min(1.0);
        let brightness = darkness * rng.random_range(0.08..0.6);
        sketch.fill(&circle(at, rng.random_range(0.7..1.7)), palette::TEXT.with_alpha(brightness));
    }
}

/// Three ranges, each nearer and darker, with haze at their feet.
fn ranges(
    sketch: &mut Sketch,
    look: &Look,
    field: &Field,
    valley: f32,
    rng: &mut Xoshiro128PlusPlus,
) {
    let [width, height, ground] = measures(field);
    // The height of each one's foot and how far it rises, as shares of the field's, and the distance between its peaks.
    let shapes = [(0.1625, 0.156, 62.0), (0.125, 0.106, 48.0), (0.09, 0.06, 36.0)]
        .map(|(base, rise, stride)| (base * height, rise * height, stride));
    for ((base, rise, stride), (peak, foot)) in shapes.into_iter().zip(look.ranges) {
        let (peak, foot) = (hex(peak), hex(foot));
        let phase = rng.random_range(0.0..6.0);
        let mut ridge = vec![Vec2::new(-60.0, ground)];
        let mut x = -60.0;
        while x < width + 60.0 + stride {
            let dip = ((x - valley) / 300.0_f32).abs().clamp(0.35, 1.0);
            let swell = 0.45 + 0.25 * (x / 130.0 + phase).sin() + rng.random_range(0.0..look.crags);
            ridge.push(Vec2::new(x, base + rise * swell * dip));
            x += stride * rng.random_range(0.6..1.3);
        }
        ridge.push(Vec2::new(x, ground));
        let shade = |at: Vec2| {
            Color::from(
                foot.to_linear()
                    .mix(&peak.to_linear(), ((at.y - ground) / (base + rise - ground)).min(1.0)),
            )
        };
        sketch.shade(&polygon(ridge), &shade);
    }
}

/// The night above the field, and the cliffs beside it that bouncers rebound from.
fn frame(sketch: &mut Sketch, look: &Look, field: &Field, rng: &mut Xoshiro128PlusPlus) {
    const CRAG: f32 = 58.0;
    let [width, height, ground] = measures(field);
    let crags = ((height - ground) / CRAG).ceil() as u8;
    for (inner, outward) in [(0.0, -1.0), (width, 1.0)] {
        for (setback, roughness, lit) in [
            (0.0, 9.0, hex(look.cliffs[0])),
            (26.0, 26.0, hex(look.cliffs[1])),
            (70.0, 44.0, EARTH),
        ] {
            let crag = |step: u8| {
                let depth = setback + rng.random_range(0.0..roughness);
                Vec2::new(inner + outward * depth, ground + f32::from(step) * CRAG)
            };
            let back = [height + 20.0, ground].map(|y| Vec2::new(inner + outward * FAR, y));
            let cliff = polygon((0..=crags).map(crag).chain(back));
            sketch.shade(&cliff, &|at| lit.mix(&EARTH, (at.y / height).min(1.0) * 0.8));
        }
    }
    let night = polygon([(-FAR, height), (width + FAR, height), (width + FAR, FAR), (-FAR, FAR)]);
    let dusk = polygon([
        (-FAR, height - 30.0),
        (width + FAR, height - 30.0),
        (width + FAR, height),
        (-FAR, height),
    ]);
    sketch
        .fill(&night, palette::NIGHT)
        .shade(&dusk, &|at| palette::NIGHT.with_alpha((at.y - height + 30.0) / 30.0));
    stars(sketch, rng, Rect::new(0.0, height, width, height + 1100.0), 220, height);
}
