//! The boulders that have faces: a body each, and a face for each mood.

use bevy::prelude::*;

use super::{
    UNIT,
    stone::{Outlines, rock},
};
use crate::gui::kit::{
    palette::{self, hex},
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
fn eye(sketch: &mut Sketch, at: Vec2, radius: f32, iris: Color, mood: Mood) {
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

fn scowl(sketch: &mut Sketch, at: Vec2, radius: f32, iris: Color, mood: Mood) {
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
fn jaws(sketch: &mut Sketch, top: f32, half_width: f32, teeth: u8, mood: Mood) {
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

fn horn(sketch: &mut Sketch, turns: f32, length: f32) {
    let horn =
        polygon([polar(88.0, turns - 0.04), polar(length, turns), polar(88.0, turns + 0.04)]);
    sketch.stroke(&horn, 11.0, palette::INK).fill(&horn, palette::TEXT);
}

pub fn glutton(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(26, &[1.04, 0.93], 0.04), hex(0xD58CF0), hex(0x552787));
}

pub fn glutton_face(sketch: &mut Sketch, mood: Mood) {
    jaws(sketch, -6.0, 58.0, 4, mood);
    scowl(sketch, Vec2::new(31.0, 30.0), 17.0, palette::GOLD, mood);
}

pub fn brood(sketch: &mut Sketch, outlines: &mut Outlines) {
    for turns in [0.6, 0.7, 0.8, 0.9] {
        let feeler = polyline([
            polar(80.0, turns),
            polar(104.0, turns + 0.015),
            polar(114.0, turns - 0.012),
        ]);
        sketch.stroke(&feeler, 22.0, palette::INK).stroke(&feeler, 12.0, hex(0x8EDB78));
    }
    rock(sketch, &outlines.next(24, &[0.92, 1.02, 1.02], 0.02), hex(0xB9F58C), hex(0x1F6B5E));
    for turns in [0.04, 0.13, 0.37, 0.46] {
        sketch
            .fill(&circle(polar(80.0, turns), 11.0), palette::INK)
            .fill(&circle(polar(80.0, turns), 8.0), hex(0xF4FFB8));
    }
}

pub fn brood_face(sketch: &mut Sketch, mood: Mood) {
    for (at, radius) in [((0.0, 40.0), 22.0), ((-42.0, 14.0), 14.0), ((42.0, 14.0), 14.0)] {
        eye(sketch, at.into(), radius, hex(0xF4FFB8), mood);
    }
    if mood == Mood::Eager {
        sketch
            .fill(&circle((0.0, -38.0), 36.0), palette::INK)
            .fill(&circle((0.0, -50.0), 17.0), palette::DANGER);
    } else {
        jaws(sketch, -22.0, 40.0, 5, mood);
    }
}

pub fn young(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(15, &[0.88, 1.04, 1.04], 0.02), hex(0xD6FFA8), hex(0x2F8A6C));
}

pub fn young_face(sketch: &mut Sketch, mood: Mood) {
    eye(sketch, Vec2::ZERO, 46.0, palette::TEXT, mood);
}

pub fn twin(sketch: &mut Sketch, outlines: &mut Outlines) {
    horn(sketch, 0.25, 132.0);
    rock(sketch, &outlines.next(9, &[1.06], 0.04), hex(0xFFD873), hex(0xB5482A));
}

pub fn twin_face(sketch: &mut Sketch, mood: Mood) {
    eye(sketch, Vec2::new(0.0, 26.0), 29.0, palette::TEXT, mood);
    sketch.stroke(&polyline([(-42.0, 68.0), (0.0, 56.0), (42.0, 68.0)]), 12.0, palette::INK);
    jaws(sketch, -22.0, 44.0, 3, mood);
}

pub fn ogre(sketch: &mut Sketch, outlines: &mut Outlines) {
    horn(sketch, 0.14, 134.0);
    horn(sketch, 0.36, 134.0);
    rock(sketch, &outlines.next(14, &[1.05, 0.97], 0.04), hex(0xFF8F6B), hex(0x7A1530));
}

pub fn ogre_face(sketch: &mut Sketch, mood: Mood) {
    jaws(sketch, -10.0, 62.0, 6, mood);
    scowl(sketch, Vec2::new(34.0, 30.0), 21.0, palette::TEXT, mood);
}

pub fn maw(sketch: &mut Sketch, outlines: &mut Outlines) {
    sketch.glow(
        Vec2::ZERO,
        &[(UNIT, palette::DANGER.with_alpha(0.35)), (1.45 * UNIT, palette::DANGER.with_alpha(0.0))],
    );
    rock(sketch, &outlines.next(40, &[1.08, 0.95], 0.02), hex(0xE0698F), hex(0x4A1248));
}

/// It is all mouth, with an eye at the back of its throat.
pub fn maw_face(sketch: &mut Sketch, mood: Mood) {
    let bite = match mood {
        Mood::Calm => 0.55,
        Mood::Eager => 0.76,
        Mood::Hurt => 0.4,
    };
    let throat = if mood == Mood::Hurt { palette::GOLD } else { hex(0x8A1238) };
    sketch
        .fill(&circle(Vec2::ZERO, 82.0), palette::INK)
        .glow(Vec2::ZERO, &[(0.0, throat), (62.0, palette::INK)]);
    for (radius, count, colour) in [(62.0, 11_u8, hex(0xB99CB4)), (82.0, 14, palette::TEXT)] {
        let half = 0.42 / f32::from(count);
        for turns in (0..count).map(|tooth| f32::from(tooth) / f32::from(count)) {
            sketch.fill(
                &polygon([
                    polar(radius, turns - half),
                    polar(radius * bite, turns + half),
                    polar(radius, turns + half),
                ]),
                colour,
            );
        }
    }
    eye(sketch, Vec2::ZERO, 17.0, palette::GOLD, mood);
}

pub fn pet(sketch: &mut Sketch, _: &mut Outlines) {
    for centre in [polar(108.0, 0.15), polar(108.0, 0.35)] {
        sketch
            .fill(&circle(centre, 36.0), palette::INK)
            .fill(&circle(centre, 26.0), palette::PLAYER);
    }
    let body = circle(Vec2::ZERO, UNIT);
    sketch
        .stroke(&body, 14.0, palette::INK)
        .shade(&body, &|at| hex(0x2BB5C4).mix(&hex(0xB8FFF4), (at.y + UNIT) / (2.0 * UNIT)));
}

pub fn pet_face(sketch: &mut Sketch, mood: Mood) {
    for x in [-36.0, 36.0] {
        sketch.fill(&circle((x, 18.0), 17.0), palette::INK);
    }
    match mood {
        Mood::Eager => sketch.fill(&circle((0.0, -36.0), 32.0), palette::INK),
        _ => sketch.stroke(&polyline(arc((0.0, -6.0), 42.0, 0.6, 0.9)), 13.0, palette::INK),
    };
}
