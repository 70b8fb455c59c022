//! The twins, with one eye and one horn each, and the ogre, with two.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        faces::{Mood, eye, horn, jaws, scowl},
        feedback::{Feedback, Visual},
        stone::{Outlines, rock},
        style::Style,
    },
    kit::{
        palette::{self, hex},
        sketch::{Sketch, polyline},
    },
    services::audio::{
        notes::{later, note, roar, slide},
        synth::Wave::*,
    },
};

pub const TWIN: Style = Style {
    cry: || [roar([5, 3], 0.6), later(0.6, roar([4, 2], 0.8))].concat(),
    ..Style::creature(palette::GOLD, twin, twin_face)
};

pub const OGRE: Style = Style::creature(palette::DANGER, ogre, ogre_face);

/// They become the ogre.
pub const MERGED: Feedback = Feedback {
    visuals: &[
        Visual::Flash { colour: palette::DANGER, radius: 480.0, seconds: 0.7 },
        Visual::Ring { colour: palette::DANGER, from: 90.0, to: 380.0 },
        Visual::Raised(
            -150.0,
            &Visual::Words { words: "THEY MET", colour: palette::DANGER, scale: 0.9 },
        ),
    ],
    sound: || vec![slide(Brass, [8, 0], 2, 1.6, 0.4), note(Noise, 1200.0, 60.0, 1.5, 0.6)],
    shake: 0.65,
};

/// Any boss spits a boulder.
pub const SPAT: Feedback = Feedback {
    visuals: &[Visual::Debris { colour: palette::DANGER, count: 5, speed: 140.0 }],
    sound: || vec![note(Noise, 2400.0, 300.0, 0.14, 0.3), slide(Reed, [2, 0], 1, 0.14, 0.18)],
    shake: 0.0,
};

/// They are about to charge.
pub const BRISTLED: Feedback = Feedback {
    visuals: &[
        Visual::Ring { colour: palette::GOLD, from: 200.0, to: 60.0 },
        Visual::Raised(
            -105.0,
            &Visual::Words { words: "CHARGE!", colour: palette::GOLD, scale: 0.8 },
        ),
    ],
    sound: || vec![slide(Brass, [2, 9], 1, 0.9, 0.2)],
    shake: 0.3,
};

fn twin(sketch: &mut Sketch, outlines: &mut Outlines) {
    horn(sketch, 0.25, 132.0);
    rock(sketch, &outlines.next(9, &[1.06], 0.04), hex(0xFFD873), hex(0xB5482A));
}

fn twin_face(sketch: &mut Sketch, mood: Mood) {
    eye(sketch, Vec2::new(0.0, 26.0), 29.0, palette::TEXT, mood);
    sketch.stroke(&polyline([(-42.0, 68.0), (0.0, 56.0), (42.0, 68.0)]), 12.0, palette::INK);
    jaws(sketch, -22.0, 44.0, 3, mood);
}

fn ogre(sketch: &mut Sketch, outlines: &mut Outlines) {
    horn(sketch, 0.14, 134.0);
    horn(sketch, 0.36, 134.0);
    rock(sketch, &outlines.next(14, &[1.05, 0.97], 0.04), hex(0xFF8F6B), hex(0x7A1530));
}

fn ogre_face(sketch: &mut Sketch, mood: Mood) {
    jaws(sketch, -10.0, 62.0, 6, mood);
    scowl(sketch, Vec2::new(34.0, 30.0), 21.0, palette::TEXT, mood);
}
