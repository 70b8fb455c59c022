//! How Hunger looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        boulders::plain::PLAIN,
        feedback::Feedback,
        signs::{CardLook, arrow, boulder},
    },
    kit::drawing::sketch::Sketch,
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, colour: Color) {
    sketch
        .place(boulder(&PLAIN), (-42.0, 18.0), 0.52)
        .place(Prop::Face.sketch(), (-42.0, 18.0), 0.52)
        .place(boulder(&PLAIN), (70.0, 18.0), 0.26);
    arrow(sketch, Vec2::new(-50.0, -66.0), Vec2::new(60.0, -66.0), colour);
}
