//! What the laboratory sounds like.

use crate::gui::services::audio::{
    notes::{note, tune},
    synth::{Note, Wave},
};

/// A meal. The heavier the eater, the lower it sounds.
pub fn gulp(mass: f64) -> Vec<Note> {
    let pitch = (900.0 / mass.powf(0.35) as f32).clamp(90.0, 1200.0);
    vec![note(Wave::Sine, pitch * 0.7, pitch * 1.2, 0.07, 0.06)]
}

pub fn winner() -> Vec<Note> {
    tune(Wave::Bell, &[6, 8, 9, 11], 0.09, 0.45)
}
