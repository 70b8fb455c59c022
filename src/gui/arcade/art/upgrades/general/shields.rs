//! How Shields looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{Prop, feedback::Feedback, signs::CardLook},
    kit::drawing::sketch::Sketch,
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, _: Color) {
    sketch.place(Prop::Bunker.sketch(), (0.0, -22.0), 1.15).place(
        Prop::Shield.sketch(),
        (0.0, -20.0),
        1.38,
    );
}
