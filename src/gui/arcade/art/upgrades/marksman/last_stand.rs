//! How Last stand looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        feedback::Feedback,
        signs::{CardLook, arrow},
    },
    kit::drawing::sketch::Sketch,
    services::audio::{
        notes::slide,
        synth::{Note, Wave::*},
    },
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[],
        sound: || vec![Note { delay: 0.06, ..slide(Reed, [8, 0], 0, 0.15, 0.1) }],
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch.place(Prop::Bunker.sketch(), (0.0, -62.0), 1.4);
    for side in [-1.0, 1.0] {
        arrow(sketch, Vec2::new(side * 14.0, -4.0), Vec2::new(side * 42.0, 86.0), colour);
    }
}
