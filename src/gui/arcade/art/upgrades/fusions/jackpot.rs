//! How Jackpot looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        feedback::{Feedback, Visual},
        signs::CardLook,
    },
    kit::{
        drawing::sketch::{Sketch, polar, polyline},
        palette,
    },
    services::audio::{notes::tune, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Raised(
            -60.0,
            &Visual::Words { words: "JACKPOT", colour: palette::GOLD, scale: 0.7 },
        )],
        sound: || tune(Bell, &[13, 15, 13, 15, 18, 20], 0.05, 0.2),
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    for turns in (0..5_u8).map(|coin| 0.25 + f32::from(coin) / 5.0) {
        sketch.stroke(&polyline([polar(30.0, turns), polar(66.0, turns)]), 10.0, colour);
        sketch.place(Prop::Coin.sketch(), polar(74.0, turns), 0.22);
    }
    sketch.place(Prop::Coin.sketch(), Vec2::ZERO, 0.36);
}
