//! How the gravity gun looks and sounds: a dish with an orb, and a hum that ends in a thud.

use bevy::prelude::*;

use super::BatteryLook;
use crate::gui::{
    arcade::art::{
        boulders::plain::PLAIN,
        feedback::{Feedback, Visual},
        signs::{arrow, blast, boulder},
    },
    kit::{
        drawing::sketch::{Sketch, arc, circle, polar, polyline},
        palette,
    },
    services::audio::{
        notes::{note, slide},
        synth::Wave::*,
    },
};

pub const LOOK: BatteryLook = BatteryLook {
    colour: palette::ORCHID,
    sign,
    barrel,
    launch: || vec![note(Sine, 140.0, 420.0, 0.22, 0.3)],
    burst: Feedback { visuals: &[], sound: || vec![slide(Pad, [0, 7], 1, 0.85, 0.14)], shake: 0.0 },
};

pub const COLLAPSED: Feedback = Feedback {
    visuals: &[
        Visual::Flash { colour: palette::ORCHID, radius: 110.0, seconds: 0.25 },
        Visual::Ring { colour: palette::ORCHID, from: 10.0, to: 80.0 },
    ],
    sound: || vec![note(Sine, 190.0, 35.0, 0.3, 0.5), note(Noise, 700.0, 80.0, 0.25, 0.3)],
    shake: 0.1,
};

fn sign(sketch: &mut Sketch, colour: Color) {
    blast(sketch, Vec2::ZERO, 24.0, colour);
    for turns in [0.25, 0.583, 0.917] {
        sketch.place(boulder(&PLAIN), polar(76.0, turns), 0.22);
        arrow(sketch, polar(50.0, turns), polar(26.0, turns), colour);
    }
}

fn barrel(sketch: &mut Sketch, colour: Color) {
    for part in [polyline([(0.0, 0.0), (20.0, 0.0)]), polyline(arc((35.0, 0.0), 14.0, 0.22, 0.78))]
    {
        sketch.stroke(&part, 9.0, palette::INK).stroke(&part, 5.0, palette::TEXT);
    }
    sketch.fill(&circle((35.0, 0.0), 6.0), colour);
}
