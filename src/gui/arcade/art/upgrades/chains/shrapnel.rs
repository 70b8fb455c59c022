//! How Shrapnel looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        boulders::plain::PLAIN,
        feedback::Feedback,
        signs::{CardLook, boulder},
    },
    kit::drawing::sketch::{Sketch, polar, polyline},
    services::audio::{notes::slide, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[],
        sound: || vec![slide(Sine, [17, 12], 0, 0.1, 0.07)],
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch.place(boulder(&PLAIN), (-42.0, -42.0), 0.48);
    for turns in [0.02, 0.125, 0.23] {
        let along = |distance| Vec2::splat(-42.0) + polar(distance, turns);
        sketch.stroke(&polyline([along(64.0), along(96.0)]), 8.0, colour).place(
            Prop::Debris.sketch(),
            along(118.0),
            0.17,
        );
    }
}
