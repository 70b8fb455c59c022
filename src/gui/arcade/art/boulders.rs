//! Each kind of boulder, known by its shape as well as its colour. What is drawn is what collides.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::UNIT;
use crate::{
    gui::kit::{
        palette::{self, hex},
        sketch::{Sketch, arc, circle, polar, polygon, polyline},
    },
    physics::Kind,
};

/// All that sets a kind apart on screen.
pub struct Style {
    /// The colour of its trail and debris.
    pub accent: Color,
    pub turning: Turning,
    draw: fn(&mut Sketch, &mut Outlines),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Turning {
    /// At this many times the usual rate.
    Spins(f32),
    /// It has a face, and only sways.
    Upright,
}

pub fn style(kind: Kind) -> Style {
    use Turning::*;
    let (accent, turning, draw): (_, _, fn(&mut Sketch, &mut Outlines)) = match kind {
        // The last three are never drawn as boulders. They are listed so that a new kind cannot be forgotten.
        Kind::Plain | Kind::Dot | Kind::Missile | Kind::Blast => {
            (palette::EMBER, Spins(1.0), plain)
        }
        Kind::Splitter => (palette::LIME, Spins(1.0), splitter),
        Kind::Shard => (palette::LIME, Spins(1.0), shard),
        Kind::Comet => (palette::ICE, Spins(1.0), comet),
        Kind::Bouncer => (palette::GOLD, Spins(5.0), bouncer),
        Kind::Glutton => (palette::ORCHID, Upright, glutton),
    };
    Style { accent, turning, draw }
}

pub(super) fn sketch(kind: Kind, variant: u32) -> Sketch {
    let mut sketch = Sketch::default();
    (style(kind).draw)(&mut sketch, &mut Outlines(SeedableRng::seed_from_u64(variant.into())));
    sketch
}

/// Makes the outlines of one variant of a rock.
struct Outlines(Xoshiro128PlusPlus);

impl Outlines {
    /// An outline with `corners` corners, whose distances from the centre repeat `radii`.
    fn next(&mut self, corners: usize, radii: &[f32], roughness: f32) -> Vec<Vec2> {
        let corner = |corner: usize| {
            let turns =
                (corner as f32 + self.0.random_range(-2.0..2.0) * roughness) / corners as f32;
            polar(UNIT * (radii[corner % radii.len()] - self.0.random::<f32>() * roughness), turns)
        };
        (0..corners).map(corner).collect()
    }
}

fn plain(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(11, &[1.03], 0.14), hex(0xF3D9BE), hex(0x87596B));
    for (place, radius) in
        [(polar(34.0, 0.1), 19.0), (polar(40.0, 0.42), 12.0), (polar(38.0, 0.72), 9.0)]
    {
        sketch.fill(&circle(place, radius), hex(0x946A73));
    }
}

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

fn comet(sketch: &mut Sketch, outlines: &mut Outlines) {
    sketch.glow(Vec2::ZERO, &[(0.0, palette::ICE), (2.2 * UNIT, palette::ICE.with_alpha(0.0))]);
    sketch.fill(&polygon(outlines.next(8, &[1.45, 0.62], 0.0)), Color::WHITE);
}

fn bouncer(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(24, &[1.03, 1.03, 0.8], 0.0), hex(0xFFE58F), hex(0xC9722B));
    sketch
        .fill(&circle(Vec2::ZERO, 42.0), palette::INK)
        .fill(&circle(Vec2::ZERO, 20.0), palette::GOLD);
}

fn glutton(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(26, &[1.04, 0.93], 0.04), hex(0xD58CF0), hex(0x552787));
    face(sketch);
}

/// A faceted stone, lit from one side.
fn rock(sketch: &mut Sketch, outline: &[Vec2], light: Color, dark: Color) {
    const TOP: f32 = 0.62;
    let sun = polar(1.0, 0.35);
    let lit = |facing: f32| dark.mix(&light, (0.52 + 0.48 * facing).clamp(0.0, 1.0));
    sketch.stroke(&polygon(outline.iter().copied()), 14.0, palette::INK);
    for (&a, &b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        sketch.fill(
            &polygon([a, b, b * TOP, a * TOP]),
            lit((a - b).perp().normalize_or_zero().dot(sun)),
        );
    }
    sketch.shade(&polygon(outline.iter().map(|&corner| corner * TOP)), &|at| {
        lit(0.3 + at.dot(sun) / 220.0)
    });
}

fn face(sketch: &mut Sketch) {
    sketch.fill(&polygon(arc((0.0, -6.0), 58.0, 0.5, 1.0)), palette::INK);
    for x in [-42.0, -14.0, 14.0, 42.0] {
        sketch.fill(&polygon([(x - 12.0, -6.0), (x + 12.0, -6.0), (x, -27.0)]), palette::TEXT);
    }
    for side in [-1.0, 1.0] {
        sketch
            .fill(
                &polygon([(side * 26.0, -56.0), (side * 5.0, -63.0), (side * 14.0, -42.0)]),
                palette::TEXT,
            )
            .fill(&circle((side * 31.0, 30.0), 18.0), palette::GOLD)
            .fill(&circle((side * 29.0, 25.0), 8.0), palette::INK)
            .stroke(&polyline([(side * 10.0, 38.0), (side * 52.0, 54.0)]), 12.0, palette::INK);
    }
}
