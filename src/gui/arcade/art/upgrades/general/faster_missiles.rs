//! How Faster missiles looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{feedback::Feedback, signs::CardLook},
    kit::{
        drawing::sketch::{Sketch, polygon, polyline},
        palette,
    },
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, colour: Color) {
    for (x, length) in [(-38.0, 45.0), (0.0, 55.0), (38.0, 45.0)] {
        sketch.stroke(&polyline([(x, -88.0), (x, length - 88.0)]), 9.0, colour);
    }
    sketch.fill(
        &polygon([
            (-42.0, -24.0),
            (-20.0, 10.0),
            (-20.0, 52.0),
            (0.0, 92.0),
            (20.0, 52.0),
            (20.0, 10.0),
            (42.0, -24.0),
        ]),
        palette::TEXT,
    );
}
