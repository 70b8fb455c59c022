//! What is seen and heard when a boulder or an upgrade does something.

use bevy::prelude::*;

use super::Prop;
use crate::gui::services::audio::synth::Note;

pub struct Feedback {
    pub visuals: &'static [Visual],
    pub sound: fn() -> Vec<Note>,
    /// How hard the picture shakes, from 0 to 1.
    pub shake: f32,
}

/// An effect that plays out where the thing happened. Sizes are radii, in field units.
pub enum Visual {
    Flash {
        colour: Color,
        radius: f32,
        seconds: f32,
    },
    Ring {
        colour: Color,
        from: f32,
        to: f32,
    },
    Debris {
        colour: Color,
        count: u32,
        speed: f32,
    },
    Sparks {
        colour: Color,
        count: u32,
        speed: f32,
    },
    Words {
        words: &'static str,
        colour: Color,
        scale: f32,
    },
    /// A drawing that grows for a moment.
    Stamp {
        prop: Prop,
        colour: Color,
        from: f32,
        to: f32,
    },
    /// Another effect, so much higher up.
    Raised(f64, &'static Visual),
}

impl Feedback {
    pub const NONE: Self = Self { visuals: &[], sound: Vec::new, shake: 0.0 };
}
