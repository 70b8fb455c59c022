//! How Salvo looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        feedback::{Feedback, Visual},
        signs::{CardLook, blast},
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
        visuals: &[Visual::Flash { colour: palette::ORCHID, radius: 90.0, seconds: 0.25 }],
        sound: || vec![note(Noise, 1600.0, 90.0, 0.35, 0.3), note(Sine, 110.0, 40.0, 0.3, 0.25)],
        shake: 0.3,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    let burst = Vec2::new(0.0, 48.0);
    for x in [-68.0, 0.0, 68.0] {
        sketch.stroke(&polyline([Vec2::new(x, -60.0), burst]), 8.0, palette::TEXT);
        sketch.place(Prop::Bunker.sketch(), (x, -76.0), 0.72);
    }
    blast(sketch, burst, 44.0, colour);
}
