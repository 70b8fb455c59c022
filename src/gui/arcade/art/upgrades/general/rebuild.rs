//! How Rebuild looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{Prop, feedback::Feedback, signs::CardLook},
    kit::{
        drawing::sketch::{Sketch, polyline},
        palette,
    },
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, _: Color) {
    sketch
        .place(Prop::Bunker.sketch(), (0.0, -30.0), 1.25)
        .stroke(&polyline([(-24.0, 58.0), (24.0, 58.0)]), 14.0, palette::LIME)
        .stroke(&polyline([(0.0, 34.0), (0.0, 82.0)]), 14.0, palette::LIME);
}
