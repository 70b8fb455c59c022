//! How each boulder, and what it does, looks and sounds.

use bevy::prelude::*;

use super::{
    UNIT,
    faces::Mood,
    feedback::{Feedback, Visual},
    stone::{Outlines, rock},
    style::{Style, Turning},
};
use crate::gui::{
    kit::{
        palette::{self, hex},
        sketch::{Sketch, arc, circle, polar, polygon, polyline},
    },
    services::audio::{
        notes::{note, slide, tune},
        synth::Wave::*,
    },
};

/// The plain boulder: a pitted rock.
pub const PLAIN: Style = Style::stone(palette::EMBER, Turning::Spins(1.0), plain);

fn plain(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(11, &[1.03], 0.14), hex(0xF3D9BE), hex(0x87596B));
    for (place, radius) in
        [(polar(34.0, 0.1), 19.0), (polar(40.0, 0.42), 12.0), (polar(38.0, 0.72), 9.0)]
    {
        sketch.fill(&circle(place, radius), hex(0x946A73));
    }
}

/// The splitter, cracked in three, and its shards.
pub const SPLITTER: Style = Style::stone(palette::LIME, Turning::Spins(1.0), splitter);

pub const SHARD: Style = Style::stone(palette::LIME, Turning::Spins(1.0), shard);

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

/// The comet: a white star.
pub const COMET: Style = Style::stone(palette::ICE, Turning::Spins(1.0), comet);

fn comet(sketch: &mut Sketch, outlines: &mut Outlines) {
    sketch.glow(Vec2::ZERO, &[(0.0, palette::ICE), (2.2 * UNIT, palette::ICE.with_alpha(0.0))]);
    sketch.fill(&polygon(outlines.next(8, &[1.45, 0.62], 0.0)), Color::WHITE);
}

/// The bouncer: a spinning cog.
pub const BOUNCER: Style = Style::stone(palette::GOLD, Turning::Spins(5.0), bouncer);

fn bouncer(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(24, &[1.03, 1.03, 0.8], 0.0), hex(0xFFE58F), hex(0xC9722B));
    sketch
        .fill(&circle(Vec2::ZERO, 42.0), palette::INK)
        .fill(&circle(Vec2::ZERO, 20.0), palette::GOLD);
}

/// The snowball, marked with a flake.
pub const SNOWBALL: Style = Style {
    cry: || vec![note(Noise, 700.0, 2600.0, 0.9, 0.12)],
    ..Style::stone(palette::ICE, Turning::Spins(2.0), snowball)
};

fn snowball(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(18, &[1.04], 0.05), Color::WHITE, hex(0x8FB4EA));
    for sixth in 0..6_u8 {
        let turns = f32::from(sixth) / 6.0;
        let barbs = [polar(62.0, turns - 0.055), polar(40.0, turns), polar(62.0, turns + 0.055)];
        sketch.stroke(&polyline([Vec2::ZERO, polar(68.0, turns)]), 13.0, hex(0x4C7FD6));
        sketch.stroke(&polyline(barbs), 9.0, hex(0x4C7FD6));
    }
}

/// The geode in its plates, and the crystal inside it.
pub const GEODE: Style = Style {
    cry: || vec![slide(Bell, [3, 3], 1, 0.7, 0.16), slide(Bell, [13, 13], 0, 0.5, 0.05)],
    ..Style::stone(palette::QUIET, Turning::Spins(0.4), geode)
};

pub const CRYSTAL: Style = Style::stone(palette::ORCHID, Turning::Spins(0.4), crystal);

/// A missile glances off.
pub const TURNED_MISSILE: Feedback = Feedback {
    visuals: &[Visual::Sparks { colour: palette::TEXT, count: 6, speed: 220.0 }],
    sound: || vec![slide(Bell, [16, 12], 0, 0.25, 0.2), note(Hiss, 4000.0, 4000.0, 0.04, 0.25)],
    shake: 0.0,
};

/// The shell breaks.
pub const OPENED: Feedback = Feedback {
    visuals: &[
        Visual::Debris { colour: palette::QUIET, count: 10, speed: 240.0 },
        Visual::Ring { colour: palette::ORCHID, from: 24.0, to: 70.0 },
    ],
    sound: || tune(Bell, &[11, 13, 16], 0.04, 0.35),
    shake: 0.0,
};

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

/// The bomb: a black ball with a fuse.
pub const BOMB: Style = Style {
    cry: || vec![note(Hiss, 2500.0, 4000.0, 0.9, 0.1)],
    ..Style::stone(palette::DANGER, Turning::Upright, bomb)
};

/// Something bursts wide.
pub const EXPLODED: Feedback = Feedback {
    visuals: &[
        Visual::Flash { colour: palette::EMBER, radius: 260.0, seconds: 0.45 },
        Visual::Debris { colour: palette::EMBER, count: 12, speed: 420.0 },
    ],
    sound: || vec![note(Noise, 1400.0, 50.0, 0.95, 0.65), slide(Sine, [5, 0], 2, 0.6, 0.4)],
    shake: 0.65,
};

/// A boulder eats one.
pub const PRIMED: Feedback = Feedback {
    visuals: &[Visual::Ring { colour: palette::DANGER, from: 20.0, to: 130.0 }],
    sound: || vec![note(Hiss, 2000.0, 4500.0, 0.5, 0.14), slide(Reed, [0, 5], 0, 0.2, 0.1)],
    shake: 0.0,
};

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

/// The lob: a drop of lava.
pub const LOB: Style = Style {
    cry: || vec![note(Noise, 900.0, 150.0, 0.25, 0.35), slide(Sine, [3, 13], 0, 0.55, 0.1)],
    ..Style::stone(palette::EMBER, Turning::Forward, lob)
};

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

/// The magnet: a red horseshoe.
pub const MAGNET: Style = Style {
    cry: || vec![slide(Pad, [0, 0], 1, 1.1, 0.1), note(Pad, 116.0, 116.0, 1.1, 0.1)],
    ..Style::stone(palette::DANGER, Turning::Upright, magnet)
};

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

/// The hunter: a pair of jaws with fins.
pub const HUNTER: Style = Style {
    cry: || tune(Reed, &[3, 2, 3, 2], 0.1, 0.12),
    ..Style::stone(palette::GOLD, Turning::Forward, hunter)
};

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

/// The gravel of a storm. There are hundreds, so each is small in every way.
pub const PEBBLE: Style = Style {
    cry: || vec![note(Noise, 300.0, 3200.0, 1.6, 0.3)],
    ..Style::stone(palette::TEXT, Turning::Spins(2.0), pebble)
};

pub const NIBBLED: Feedback =
    Feedback { sound: || vec![note(Sine, 900.0, 500.0, 0.03, 0.05)], ..Feedback::NONE };

pub const CRUMBLED: Feedback = Feedback {
    visuals: &[Visual::Debris { colour: palette::QUIET, count: 2, speed: 60.0 }],
    sound: || vec![note(Noise, 1800.0, 400.0, 0.4, 0.03)],
    shake: 0.0,
};

fn pebble(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(7, &[1.08], 0.16), hex(0xFFFBF2), hex(0xB9A8B8));
}

/// The pet: round, with ears and a smile.
pub const PET: Style = Style::creature(palette::PLAYER, pet, pet_face);

fn pet(sketch: &mut Sketch, _: &mut Outlines) {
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

fn pet_face(sketch: &mut Sketch, mood: Mood) {
    for x in [-36.0, 36.0] {
        sketch.fill(&circle((x, 18.0), 17.0), palette::INK);
    }
    match mood {
        Mood::Eager => sketch.fill(&circle((0.0, -36.0), 32.0), palette::INK),
        _ => sketch.stroke(&polyline(arc((0.0, -6.0), 42.0, 0.6, 0.9)), 13.0, palette::INK),
    };
}
