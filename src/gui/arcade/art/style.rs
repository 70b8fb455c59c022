//! What a kind of boulder declares about its looks. What is drawn is what collides.

use bevy::prelude::*;

use super::{faces::Mood, stone::Outlines};
use crate::gui::{kit::sketch::Sketch, services::audio::synth::Note};

/// All that sets a kind apart on screen.
pub struct Style {
    /// The colour of its trail and debris.
    pub accent: Color,
    pub turning: Turning,
    pub(super) draw: fn(&mut Sketch, &mut Outlines),
    pub face: Option<fn(&mut Sketch, Mood)>,
    /// What is heard as it sets out.
    pub cry: fn() -> Vec<Note>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Turning {
    /// At this many times the usual rate.
    Spins(f32),
    /// It only sways.
    Upright,
    /// It is drawn facing right, and faces the way that it goes.
    Forward,
}

impl Style {
    pub(super) const fn stone(
        accent: Color,
        turning: Turning,
        draw: fn(&mut Sketch, &mut Outlines),
    ) -> Self {
        Self { accent, turning, draw, face: None, cry: Vec::new }
    }

    pub(super) const fn creature(
        accent: Color,
        draw: fn(&mut Sketch, &mut Outlines),
        face: fn(&mut Sketch, Mood),
    ) -> Self {
        Self { face: Some(face), ..Self::stone(accent, Turning::Upright, draw) }
    }

    pub(super) fn sketch(&self, variant: u32, mood: Mood) -> Sketch {
        let mut sketch = Sketch::default();
        (self.draw)(&mut sketch, &mut Outlines::of_variant(variant));
        self.face.inspect(|face| face(&mut sketch, mood));
        sketch
    }
}
