//! How Longer chains looks.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        feedback::Feedback,
        signs::{CardLook, blast},
    },
    kit::{drawing::sketch::Sketch, palette},
};

pub const LOOK: CardLook = CardLook { sign, at_work: Feedback::NONE };

fn sign(sketch: &mut Sketch, _: Color) {
    for (along, colour) in [(-48.0, palette::GOLD), (0.0, palette::EMBER), (48.0, palette::ORCHID)]
    {
        blast(sketch, Vec2::new(along, 0.8 * along), 42.0, colour);
    }
}
