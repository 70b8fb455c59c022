//! How Free fall looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        boulders::plain::PLAIN,
        feedback::Feedback,
        signs::{CardLook, arrow, boulder},
    },
    kit::drawing::sketch::Sketch,
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch.place(boulder(&PLAIN), (0.0, -46.0), 0.46);
    for (x, tip) in [(-70.0, -30.0), (0.0, 14.0), (70.0, -30.0)] {
        arrow(sketch, Vec2::new(x, 88.0), Vec2::new(x, tip), colour);
    }
}
