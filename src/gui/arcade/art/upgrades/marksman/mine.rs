//! How Mine looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{Prop, feedback::Feedback, signs::CardLook},
    kit::drawing::sketch::{Sketch, circle},
    services::audio::{notes::tune, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback { visuals: &[], sound: || tune(Sine, &[10, 10], 0.09, 0.05), shake: 0.0 },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch.place(Prop::DashedRing.sketch(), Vec2::ZERO, 0.92).place(
        Prop::Mine.sketch(),
        Vec2::ZERO,
        0.62,
    );
    sketch.fill(&circle(Vec2::ZERO, 17.0), colour);
}
