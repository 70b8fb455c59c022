//! What boulders are drawn from.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::UNIT;
use crate::gui::kit::{
    palette,
    sketch::{Sketch, polar, polygon},
};

/// Makes the outlines of one variant of a rock.
pub struct Outlines(Xoshiro128PlusPlus);

impl Outlines {
    pub fn of_variant(variant: u32) -> Self {
        Self(SeedableRng::seed_from_u64(variant.into()))
    }

    /// An outline with `corners` corners, whose distances from the centre repeat `radii`.
    pub fn next(&mut self, corners: usize, radii: &[f32], roughness: f32) -> Vec<Vec2> {
        let corner = |corner: usize| {
            let turns =
                (corner as f32 + self.0.random_range(-2.0..2.0) * roughness) / corners as f32;
            polar(UNIT * (radii[corner % radii.len()] - self.0.random::<f32>() * roughness), turns)
        };
        (0..corners).map(corner).collect()
    }
}

/// A faceted stone, lit from one side.
pub fn rock(sketch: &mut Sketch, outline: &[Vec2], light: Color, dark: Color) {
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
