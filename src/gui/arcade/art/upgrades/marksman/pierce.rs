//! How Pierce looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        boulders::plain::PLAIN,
        feedback::Feedback,
        signs::{CardLook, arrow, boulder},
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
        visuals: &[],
        sound: || vec![note(Hiss, 1200.0, 5000.0, 0.16, 0.14)],
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch.place(boulder(&PLAIN), Vec2::splat(-8.0), 0.52);
    sketch.stroke(&polyline([Vec2::splat(-50.0), Vec2::splat(36.0)]), 22.0, palette::INK);
    arrow(sketch, Vec2::splat(-84.0), Vec2::splat(80.0), colour);
}
