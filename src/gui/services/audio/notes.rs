//! What sounds are written with.

use super::synth::{Note, Wave};

pub fn note(wave: Wave, from: f32, to: f32, seconds: f32, gain: f32) -> Note {
    Note { wave, from, to, seconds, gain, delay: 0.0 }
}

/// A step of the minor pentatonic scale on A, in which any notes of a chain agree.
pub fn scale(step: u32) -> f32 {
    let semitones = [0, 3, 5, 7, 10][step as usize % 5] + 12 * (step / 5);
    220.0 * (semitones as f32 / 12.0).exp2()
}

pub fn tune(wave: Wave, steps: &[u32], spacing: f32, seconds: f32) -> Vec<Note> {
    let play = |(place, &step): (usize, &u32)| Note {
        delay: place as f32 * spacing,
        ..note(wave, scale(step), scale(step), seconds, 0.2)
    };
    steps.iter().enumerate().map(play).collect()
}
