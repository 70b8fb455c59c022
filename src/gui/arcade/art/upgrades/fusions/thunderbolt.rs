//! How Thunderbolt looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        boulders::plain::PLAIN,
        feedback::{Feedback, Visual},
        signs::{CardLook, boulder},
    },
    kit::{
        drawing::sketch::{Sketch, polyline},
        palette,
    },
    services::audio::{notes::note, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Sparks { colour: palette::ORCHID, count: 3, speed: 160.0 }],
        sound: || vec![note(Hiss, 6000.0, 900.0, 0.14, 0.2), note(Reed, 1300.0, 90.0, 0.1, 0.08)],
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    let corners = [(-66.0, -66.0), (-22.0, 18.0), (24.0, -24.0), (66.0, 66.0)];
    for corner in [corners[0], corners[3]] {
        sketch.place(boulder(&PLAIN), corner, 0.3);
    }
    sketch.stroke(&polyline(corners), 24.0, colour).stroke(&polyline(corners), 9.0, Color::WHITE);
}
