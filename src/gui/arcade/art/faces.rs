//! What faces are drawn from.

use bevy::prelude::*;

use crate::gui::kit::{
    palette,
    sketch::{Sketch, arc, circle, polar, polygon, polyline},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Calm,
    /// It is about to eat.
    Eager,
    Hurt,
}

/// An eye, which is wide when eager and screwed shut when hurt.
pub fn eye(sketch: &mut Sketch, at: Vec2, radius: f32, iris: Color, mood: Mood) {
    if mood == Mood::Hurt {
        for slope in [-0.7, 0.7] {
            let half = Vec2::new(0.7, slope) * radius;
            sketch.stroke(&polyline([at - half, at + half]), 0.45 * radius, palette::INK);
        }
        return;
    }
    let (radius, pupil) = if mood == Mood::Eager { (1.15 * radius, 0.28) } else { (radius, 0.45) };
    sketch
        .fill(&circle(at, 1.16 * radius), palette::INK)
        .fill(&circle(at, radius), iris)
        .fill(&circle(at - Vec2::Y * 0.25 * radius, pupil * radius), palette::INK);
}

pub fn scowl(sketch: &mut Sketch, at: Vec2, radius: f32, iris: Color, mood: Mood) {
    for side in [-1.0, 1.0] {
        let at = at.with_x(side * at.x);
        eye(sketch, at, radius, iris, mood);
        let lift = if mood == Mood::Eager { 8.0 } else { 0.0 };
        let brow = [Vec2::new(-1.15 * side, 0.5), Vec2::new(1.15 * side, 1.35)]
            .map(|end| at + end * radius + Vec2::Y * lift);
        sketch.stroke(&polyline(brow), 0.6 * radius, palette::INK);
    }
}

/// A mouth that hangs from `top`, with so many teeth along it.
pub fn jaws(sketch: &mut Sketch, top: f32, half_width: f32, teeth: u8, mood: Mood) {
    let depth = match mood {
        Mood::Calm => 0.85,
        Mood::Eager => 1.3,
        Mood::Hurt => 0.45,
    };
    let lip = |at: Vec2| Vec2::new(at.x, top + at.y * depth);
    sketch.fill(&polygon(arc(Vec2::ZERO, half_width, 0.5, 1.0).map(lip)), palette::INK);
    let pitch = 1.9 * half_width / f32::from(teeth);
    for x in (0..teeth).map(|tooth| (f32::from(tooth) - f32::from(teeth - 1) / 2.0) * pitch) {
        sketch.fill(
            &polygon([(x - 0.43 * pitch, top), (x + 0.43 * pitch, top), (x, top - 0.7 * pitch)]),
            palette::TEXT,
        );
    }
    for side in [-1.0, 1.0] {
        let fang = [(0.45, -0.86), (0.09, -0.98), (0.24, -0.62)]
            .map(|(x, y)| lip(Vec2::new(side * x, y) * half_width));
        sketch.fill(&polygon(fang), palette::TEXT);
    }
}

pub fn horn(sketch: &mut Sketch, turns: f32, length: f32) {
    let horn =
        polygon([polar(88.0, turns - 0.04), polar(length, turns), polar(88.0, turns + 0.04)]);
    sketch.stroke(&horn, 11.0, palette::INK).fill(&horn, palette::TEXT);
}
