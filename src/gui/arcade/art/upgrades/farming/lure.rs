//! How Lure looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        boulders::plain::PLAIN,
        feedback::Feedback,
        signs::{CardLook, boulder},
    },
    kit::drawing::sketch::{Sketch, polar, polyline},
    services::audio::{notes::slide, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback { visuals: &[], sound: || vec![slide(Pad, [8, 3], 0, 0.7, 0.1)], shake: 0.0 },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    let spiral = (0..60_u8).map(f32::from).map(|step| polar(4.0 + 1.1 * step, step / 26.0));
    sketch.stroke(&polyline(spiral), 10.0, colour);
    sketch.place(boulder(&PLAIN), (-68.0, 66.0), 0.26).place(boulder(&PLAIN), (68.0, -66.0), 0.26);
}
