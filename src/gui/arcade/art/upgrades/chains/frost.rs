//! How Frost looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        feedback::{Feedback, Visual},
        signs::CardLook,
    },
    kit::{
        drawing::sketch::{Sketch, circle, polar, polyline},
        palette,
    },
    services::audio::{notes::slide, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Sparks { colour: palette::ICE, count: 3, speed: 70.0 }],
        sound: || vec![slide(Bell, [18, 18], 0, 0.25, 0.04)],
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch.stroke(&circle(Vec2::ZERO, 88.0), 7.0, colour);
    for turns in (0..6_u8).map(|arm| (f32::from(arm) + 0.5) / 6.0) {
        let barbs = [polar(62.0, turns - 0.05), polar(40.0, turns), polar(62.0, turns + 0.05)];
        sketch.stroke(&polyline([Vec2::ZERO, polar(68.0, turns)]), 9.0, palette::ICE).stroke(
            &polyline(barbs),
            8.0,
            palette::ICE,
        );
    }
}
