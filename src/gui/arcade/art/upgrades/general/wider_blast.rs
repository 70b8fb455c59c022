//! How Wider blast looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        feedback::Feedback,
        signs::{CardLook, blast},
    },
    kit::{
        drawing::sketch::{Sketch, polar, polyline},
        palette,
    },
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, colour: Color) {
    blast(sketch, Vec2::ZERO, 52.0, colour);
    for turns in [0.125, 0.375, 0.625, 0.875] {
        let arrow = [polar(78.0, turns - 0.04), polar(98.0, turns), polar(78.0, turns + 0.04)];
        sketch.stroke(&polyline(arrow), 10.0, palette::TEXT);
    }
}
