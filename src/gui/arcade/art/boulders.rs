//! Each kind of boulder, known by its shape as well as its colour. What is drawn is what collides.

use bevy::prelude::*;

use super::{
    UNIT,
    creatures::{self, Mood},
    stone::{Outlines, rock},
};
use crate::{
    bop::Kind,
    gui::kit::{
        palette::{self, hex},
        sketch::{Sketch, arc, circle, polar, polygon, polyline},
    },
};

/// All that sets a kind apart on screen.
pub struct Style {
    /// The colour of its trail and debris.
    pub accent: Color,
    pub turning: Turning,
    draw: fn(&mut Sketch, &mut Outlines),
    pub face: Option<fn(&mut Sketch, Mood)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Turning {
    /// At this many times the usual rate.
    Spins(f32),
    /// It only sways.
    Upright,
    /// It is drawn facing right, and faces the way that it goes.
    Forward,
}

pub fn style(kind: Kind) -> Style {
    use {Turning::*, creatures::*};
    let stone = |accent, turning, draw| Style { accent, turning, draw, face: None };
    let creature = |accent, draw, face| Style { accent, turning: Upright, draw, face: Some(face) };
    match kind {
        // The last two are never drawn as boulders. They are listed so that a new kind cannot be forgotten.
        Kind::Plain | Kind::Missile | Kind::Blast => stone(palette::EMBER, Spins(1.0), plain),
        Kind::Splitter => stone(palette::LIME, Spins(1.0), splitter),
        Kind::Shard => stone(palette::LIME, Spins(1.0), shard),
        Kind::Comet => stone(palette::ICE, Spins(1.0), comet),
        Kind::Bouncer => stone(palette::GOLD, Spins(5.0), bouncer),
        Kind::Snowball => stone(palette::ICE, Spins(2.0), snowball),
        Kind::Geode => stone(palette::QUIET, Spins(0.4), geode),
        Kind::Crystal => stone(palette::ORCHID, Spins(0.4), crystal),
        Kind::Bomb => stone(palette::DANGER, Upright, bomb),
        Kind::Lob => stone(palette::EMBER, Forward, lob),
        Kind::Magnet => stone(palette::DANGER, Upright, magnet),
        Kind::Hunter => stone(palette::GOLD, Forward, hunter),
        Kind::Glutton => creature(palette::ORCHID, glutton, glutton_face),
        Kind::Brood => creature(palette::LIME, brood, brood_face),
        Kind::Young => creature(palette::LIME, young, young_face),
        Kind::Twin => creature(palette::GOLD, twin, twin_face),
        Kind::Ogre => creature(palette::DANGER, ogre, ogre_face),
        Kind::Maw => creature(palette::DANGER, maw, maw_face),
        Kind::Pet => creature(palette::PLAYER, pet, pet_face),
    }
}

pub(super) fn sketch(kind: Kind, variant: u32, mood: Mood) -> Sketch {
    let (mut sketch, style) = (Sketch::default(), style(kind));
    (style.draw)(&mut sketch, &mut Outlines::of_variant(variant));
    style.face.inspect(|face| face(&mut sketch, mood));
    sketch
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

fn snowball(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(18, &[1.04], 0.05), Color::WHITE, hex(0x8FB4EA));
    for sixth in 0..6_u8 {
        let turns = f32::from(sixth) / 6.0;
        let barbs = [polar(62.0, turns - 0.055), polar(40.0, turns), polar(62.0, turns + 0.055)];
        sketch.stroke(&polyline([Vec2::ZERO, polar(68.0, turns)]), 13.0, hex(0x4C7FD6));
        sketch.stroke(&polyline(barbs), 9.0, hex(0x4C7FD6));
    }
}

fn geode(sketch: &mut Sketch, outlines: &mut Outlines) {
    let plates = outlines.next(6, &[1.08], 0.0);
    sketch.stroke(&polygon(plates.iter().copied()), 30.0, palette::TEXT);
    rock(sketch, &plates, hex(0xB9C2DC), hex(0x3D4468));
    for &corner in &plates {
        sketch.stroke(&polyline([corner * 0.3, corner]), 7.0, palette::INK);
    }
    sketch.fill(&polygon(plates.iter().map(|&corner| corner * 0.34)), palette::INK);
    sketch.fill(&polygon(plates.iter().map(|&corner| corner * 0.2)), palette::ORCHID);
}

fn crystal(sketch: &mut Sketch, outlines: &mut Outlines) {
    sketch.glow(
        Vec2::ZERO,
        &[(0.0, palette::ORCHID.with_alpha(0.6)), (1.7 * UNIT, palette::ORCHID.with_alpha(0.0))],
    );
    rock(sketch, &outlines.next(12, &[1.15, 0.66], 0.02), hex(0xFFE0FB), hex(0xA235C9));
    sketch.fill(&polygon([(0.0, 34.0), (22.0, 0.0), (0.0, -34.0), (-22.0, 0.0)]), Color::WHITE);
}

fn bomb(sketch: &mut Sketch, _: &mut Outlines) {
    sketch
        .stroke(&polyline([(30.0, 80.0), (48.0, 122.0)]), 40.0, palette::TEXT)
        .fill(&circle(Vec2::ZERO, UNIT + 10.0), palette::TEXT)
        .fill(&circle(Vec2::ZERO, UNIT - 6.0), hex(0x221A38))
        .stroke(&polyline(arc(Vec2::ZERO, 68.0, 0.28, 0.44)), 14.0, hex(0x8B83B3));
    for third in [0.0, 1.0, 2.0] {
        let turns = third / 3.0 + 0.67;
        sketch.fill(
            &polygon(arc(Vec2::ZERO, 52.0, turns, turns + 0.16).chain([Vec2::ZERO])),
            palette::DANGER,
        );
    }
}

fn lob(sketch: &mut Sketch, _: &mut Outlines) {
    let tail = [(-110.0, 62.0), (-92.0, 26.0), (-178.0, 0.0), (-92.0, -26.0), (-110.0, -62.0)]
        .map(Vec2::from);
    let drop = polygon(arc(Vec2::ZERO, UNIT, -0.3, 0.3).chain(tail));
    sketch
        .stroke(&drop, 16.0, palette::INK)
        .shade(&drop, &|at| {
            hex(0xE0321E).mix(&hex(0xFFB53D), ((at.x + 150.0) / 250.0).clamp(0.0, 1.0))
        })
        .fill(&circle((22.0, 0.0), 56.0), palette::GOLD)
        .fill(&circle((32.0, 0.0), 32.0), palette::TEXT);
}

fn magnet(sketch: &mut Sketch, _: &mut Outlines) {
    let ends = [Vec2::new(-60.0, -62.0), Vec2::new(60.0, -62.0)];
    let shoe =
        polyline([ends[1]].into_iter().chain(arc((0.0, 10.0), 60.0, 0.0, 0.5)).chain([ends[0]]));
    sketch.stroke(&shoe, 84.0, palette::INK).stroke(&shoe, 62.0, hex(0xF0413E));
    sketch.stroke(&polyline(arc((0.0, 10.0), 70.0, 0.24, 0.44)), 12.0, hex(0xFFB3A3));
    for Vec2 { x, .. } in ends {
        sketch.fill(
            &polygon([(x - 31.0, -44.0), (x + 31.0, -44.0), (x + 31.0, -96.0), (x - 31.0, -96.0)]),
            palette::TEXT,
        );
    }
}

fn hunter(sketch: &mut Sketch, _: &mut Outlines) {
    let upper = [(122.0, 26.0), (40.0, 80.0), (-24.0, 84.0), (-104.0, 108.0), (-76.0, 34.0)]
        .map(Vec2::from);
    let lower = upper.iter().rev().map(|corner| corner.with_y(-corner.y));
    let outline: Vec<_> = upper.into_iter().chain([Vec2::new(-128.0, 0.0)]).chain(lower).collect();
    rock(sketch, &outline, hex(0xFFE27A), hex(0xB8641C));
    sketch.fill(&polygon([(130.0, 30.0), (20.0, 0.0), (130.0, -30.0)]), palette::INK);
    for side in [-1.0, 1.0] {
        sketch
            .fill(&polygon([(112.0, side * 27.0), (72.0, side * 16.0), (98.0, 0.0)]), palette::TEXT)
            .fill(
                &polygon([(48.0, side * 36.0), (-14.0, side * 66.0), (-6.0, side * 24.0)]),
                palette::INK,
            )
            .fill(&circle((8.0, side * 42.0), 10.0), palette::DANGER);
    }
}
