//! How the railgun looks and sounds: two long rails, and a crack.

use bevy::prelude::*;

use super::BatteryLook;
use crate::gui::{
    arcade::art::{
        boulders::plain::PLAIN,
        feedback::{Feedback, Visual},
        signs::boulder,
    },
    kit::{
        drawing::sketch::{Sketch, polyline},
        palette,
    },
    services::audio::{notes::note, synth::Wave::*},
};

pub const LOOK: BatteryLook = BatteryLook {
    colour: palette::ICE,
    sign,
    barrel,
    launch: || vec![note(Bell, 2600.0, 180.0, 0.28, 0.2), note(Hiss, 7000.0, 1500.0, 0.12, 0.25)],
    burst: Feedback {
        visuals: &[Visual::Sparks { colour: palette::ICE, count: 3, speed: 190.0 }],
        sound: || vec![note(Noise, 5000.0, 1400.0, 0.07, 0.2)],
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    for along in [-48.0, 0.0, 48.0] {
        sketch.place(boulder(&PLAIN), Vec2::splat(along), 0.3);
    }
    let beam = polyline([Vec2::splat(-88.0), Vec2::splat(88.0)]);
    sketch.stroke(&beam, 22.0, colour.with_alpha(0.55)).stroke(&beam, 8.0, Color::WHITE);
}

fn barrel(sketch: &mut Sketch, colour: Color) {
    for side in [-5.0, 5.0] {
        let rail = polyline([(0.0, side), (46.0, side)]);
        sketch.stroke(&rail, 8.0, palette::INK).stroke(&rail, 4.0, palette::TEXT);
    }
    sketch.stroke(&polyline([(8.0, 0.0), (38.0, 0.0)]), 3.0, colour);
}
