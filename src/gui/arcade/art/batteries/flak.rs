//! How flak looks and sounds: three stubby barrels, and a rattle.

use bevy::prelude::*;

use super::BatteryLook;
use crate::gui::{
    arcade::art::{
        feedback::{Feedback, Visual},
        signs::blast,
    },
    kit::{
        drawing::sketch::{Sketch, circle, polar, polyline},
        palette,
    },
    services::audio::{
        notes::{later, note},
        synth::Wave::*,
    },
};

pub const LOOK: BatteryLook = BatteryLook {
    colour: palette::LIME,
    sign,
    barrel,
    launch: || {
        let pop = |delay| later(delay, vec![note(Noise, 1500.0, 300.0, 0.06, 0.3)]);
        [0.0, 0.035, 0.07].map(pop).concat()
    },
    burst: Feedback {
        visuals: &[Visual::Debris { colour: palette::LIME, count: 2, speed: 150.0 }],
        sound: || vec![note(Noise, 900.0, 150.0, 0.18, 0.22)],
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    let muzzle = Vec2::new(0.0, -86.0);
    for turns in [0.175, 0.25, 0.325] {
        sketch.stroke(&polyline([muzzle, muzzle + polar(96.0, turns)]), 8.0, palette::TEXT);
        blast(sketch, muzzle + polar(136.0, turns), 31.0, colour);
    }
}

fn barrel(sketch: &mut Sketch, colour: Color) {
    for turns in [-0.06, 0.06, 0.0] {
        let tube = polyline([Vec2::ZERO, polar(27.0, turns)]);
        sketch.stroke(&tube, 10.0, palette::INK).stroke(&tube, 6.0, palette::TEXT);
        sketch.fill(&circle(polar(27.0, turns), 3.0), colour);
    }
}
