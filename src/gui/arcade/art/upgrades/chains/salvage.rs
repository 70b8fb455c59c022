//! How Salvage looks and sounds.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        feedback::{Feedback, Visual},
        signs::{CardLook, blast},
    },
    kit::{
        drawing::sketch::{Sketch, polar},
        palette,
    },
    services::audio::{notes::tune, synth::Wave::*},
};

pub const LOOK: CardLook = CardLook {
    sign,
    at_work: Feedback {
        visuals: &[Visual::Raised(
            50.0,
            &Visual::Words { words: "+1", colour: palette::GOLD, scale: 0.6 },
        )],
        sound: || tune(Pluck, &[8, 13], 0.06, 0.15),
        shake: 0.0,
    },
};

fn sign(sketch: &mut Sketch, colour: Color) {
    for turns in [0.0, 0.167, 0.333, 0.5] {
        blast(sketch, polar(66.0, turns), 27.0, colour);
    }
    sketch.place(Prop::Round.sketch(), (0.0, -90.0), 4.2);
}
