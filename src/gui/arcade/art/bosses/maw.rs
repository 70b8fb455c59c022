//! The maw, with two rings of teeth, and the sappers, which wear the player's colour.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        UNIT,
        faces::{Mood, eye},
        feedback::{Feedback, Visual},
        stone::{Outlines, rock},
        style::Style,
    },
    kit::{
        palette::{self, hex},
        sketch::{Sketch, arc, circle, polar, polygon, polyline},
    },
    services::audio::{
        notes::{note, roar, slide, tune},
        synth::Wave::*,
    },
};

pub const MAW: Style =
    Style { cry: || roar([1, 0], 2.6), ..Style::creature(palette::DANGER, maw, maw_face) };

pub const SAPPER: Style = Style {
    cry: || tune(Sine, &[10, 13, 15], 0.07, 0.12),
    ..Style::creature(palette::PLAYER, sapper, sapper_face)
};

/// A missile vanishes into any boss.
pub const SWALLOWED_MISSILE: Feedback = Feedback {
    visuals: &[
        Visual::Ring { colour: palette::PLAYER, from: 60.0, to: 2.0 },
        Visual::Raised(
            -60.0,
            &Visual::Words { words: "SWALLOWED", colour: palette::DANGER, scale: 0.6 },
        ),
    ],
    sound: || vec![slide(Sine, [10, 0], 1, 0.3, 0.25)],
    shake: 0.0,
};

/// It swallows a bomb.
pub const CHOKED: Feedback = Feedback {
    visuals: &[
        Visual::Flash { colour: palette::GOLD, radius: 330.0, seconds: 0.5 },
        Visual::Ring { colour: palette::GOLD, from: 90.0, to: 240.0 },
        Visual::Sparks { colour: palette::GOLD, count: 16, speed: 380.0 },
    ],
    sound: || vec![note(Noise, 500.0, 50.0, 0.8, 0.7), slide(Brass, [3, 7], 2, 0.55, 0.3)],
    shake: 0.65,
};

fn maw(sketch: &mut Sketch, outlines: &mut Outlines) {
    sketch.glow(
        Vec2::ZERO,
        &[(UNIT, palette::DANGER.with_alpha(0.35)), (1.45 * UNIT, palette::DANGER.with_alpha(0.0))],
    );
    rock(sketch, &outlines.next(40, &[1.08, 0.95], 0.02), hex(0xE0698F), hex(0x4A1248));
}

/// It is all mouth, with an eye at the back of its throat.
fn maw_face(sketch: &mut Sketch, mood: Mood) {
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

fn sapper(sketch: &mut Sketch, _: &mut Outlines) {
    sketch
        .glow(
            Vec2::ZERO,
            &[
                (UNIT, palette::PLAYER.with_alpha(0.5)),
                (2.0 * UNIT, palette::PLAYER.with_alpha(0.0)),
            ],
        )
        .stroke(&polyline([(30.0, 80.0), (48.0, 122.0)]), 40.0, palette::TEXT)
        .fill(&circle(Vec2::ZERO, UNIT + 10.0), palette::TEXT)
        .fill(&circle(Vec2::ZERO, UNIT - 6.0), palette::PLAYER);
}

fn sapper_face(sketch: &mut Sketch, _: Mood) {
    sketch
        .fill(&circle((-34.0, 20.0), 17.0), palette::INK)
        .fill(&circle((34.0, 20.0), 17.0), palette::INK)
        .stroke(&polyline(arc(Vec2::ZERO, 52.0, 0.58, 0.92)), 15.0, palette::INK);
}
