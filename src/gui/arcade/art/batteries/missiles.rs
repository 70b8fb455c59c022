//! How the missiles look and sound.

use bevy::prelude::*;

use super::BatteryLook;
use crate::gui::{
    arcade::art::{
        Prop,
        feedback::{Feedback, Visual},
        signs::blast,
    },
    kit::{
        drawing::sketch::{Sketch, circle, polyline},
        palette::{self, hex},
    },
    services::audio::{notes::note, synth::Wave::*},
};

pub const LOOK: BatteryLook = BatteryLook {
    colour: palette::PLAYER,
    sign,
    barrel,
    launch: || vec![note(Reed, 880.0, 240.0, 0.17, 0.11), note(Noise, 5000.0, 1200.0, 0.2, 0.14)],
    burst: Feedback {
        visuals: &[Visual::Flash { colour: Color::WHITE, radius: 70.0, seconds: 0.2 }],
        sound: || vec![note(Noise, 1800.0, 120.0, 0.5, 0.45), note(Sine, 130.0, 45.0, 0.3, 0.3)],
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    blast(sketch, Vec2::new(0.0, 32.0), 60.0, colour);
    sketch.stroke(&polyline([(0.0, -90.0), (0.0, -56.0)]), 10.0, colour);
    sketch.place(Prop::Round.sketch(), (0.0, -44.0), 3.4);
}

fn barrel(sketch: &mut Sketch, colour: Color) {
    let tube = polyline([(0.0, 0.0), (31.0, 0.0)]);
    sketch.stroke(&tube, 13.0, palette::INK).stroke(&tube, 8.0, hex(0xDDF7F5));
    sketch.fill(&circle((31.0, 0.0), 4.0), colour);
}
