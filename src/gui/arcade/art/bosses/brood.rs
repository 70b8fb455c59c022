//! The brood, green and three-eyed, and her young.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        faces::{Mood, eye, jaws},
        feedback::{Feedback, Visual},
        stone::{Outlines, rock},
        style::Style,
    },
    kit::{
        palette::{self, hex},
        sketch::{Sketch, circle, polar, polyline},
    },
    services::audio::{
        notes::{roar, slide, tune},
        synth::{Note, Wave::*},
    },
};

pub const BROOD: Style =
    Style { cry: || roar([5, 9], 1.3), ..Style::creature(palette::LIME, brood, brood_face) };

pub const YOUNG: Style = Style::creature(palette::LIME, young, young_face);

/// She drops a litter.
pub const HATCHED: Feedback = Feedback {
    visuals: &[Visual::Raised(
        -70.0,
        &Visual::Debris { colour: palette::LIME, count: 10, speed: 160.0 },
    )],
    sound: || tune(Sine, &[9, 11, 10, 12], 0.06, 0.1),
    shake: 0.0,
};

/// Her young huddle, near enough for a chain.
pub const HUDDLED: Feedback = Feedback {
    visuals: &[
        Visual::Raised(
            -175.0,
            &Visual::Words { words: "CHAIN THEM!", colour: palette::LIME, scale: 0.8 },
        ),
        Visual::Ring { colour: palette::LIME, from: 250.0, to: 80.0 },
        Visual::Ring { colour: palette::LIME, from: 170.0, to: 80.0 },
    ],
    sound: || {
        vec![
            slide(Flute, [5, 8], 0, 0.35, 0.16),
            Note { delay: 0.35, ..slide(Flute, [8, 6], 0, 0.6, 0.16) },
        ]
    },
    shake: 0.0,
};

/// She eats one.
pub const CHAINED_TOO_SOON: Feedback = Feedback {
    visuals: &[Visual::Raised(
        -200.0,
        &Visual::Words { words: "TOO SOON", colour: palette::DANGER, scale: 0.8 },
    )],
    sound: || vec![slide(Flute, [8, 3], 0, 0.5, 0.16)],
    shake: 0.0,
};

pub const HEALED: Feedback = Feedback {
    visuals: &[Visual::Sparks { colour: palette::LIME, count: 3, speed: 120.0 }],
    sound: || tune(Sine, &[8, 10], 0.05, 0.08),
    shake: 0.0,
};

fn brood(sketch: &mut Sketch, outlines: &mut Outlines) {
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

fn brood_face(sketch: &mut Sketch, mood: Mood) {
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

fn young(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(15, &[0.88, 1.04, 1.04], 0.02), hex(0xD6FFA8), hex(0x2F8A6C));
}

fn young_face(sketch: &mut Sketch, mood: Mood) {
    eye(sketch, Vec2::ZERO, 46.0, palette::TEXT, mood);
}
