//! How Last gasp looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        bosses::glutton::GLUTTON,
        feedback::{Feedback, Visual},
        signs::{CardLook, boulder},
    },
    kit::{
        drawing::sketch::{Sketch, polyline},
        palette,
    },
    services::audio::{notes::slide, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Words { words: "LAST GASP", colour: palette::DANGER, scale: 1.2 }],
        sound: || vec![slide(Brass, [0, 7], 2, 1.0, 0.3)],
        shake: 0.6,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch.place(boulder(&GLUTTON), (0.0, -26.0), 0.62);
    for x in [-84.0, -38.0, 8.0, 54.0] {
        sketch.stroke(
            &polyline([(x, 74.0), (x + 28.0, 74.0)]),
            16.0,
            if x < -50.0 { colour } else { palette::EDGE },
        );
    }
}
