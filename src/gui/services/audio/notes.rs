//! Helpers for building sound effects from notes.

use super::synth::{Note, Wave};

pub fn note(wave: Wave, from: f32, to: f32, seconds: f32, gain: f32) -> Note {
    Note { wave, from, to, seconds, gain, delay: 0.0 }
}

/// The frequency of a step of the A minor pentatonic scale, whose notes sound consonant in any order.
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

pub fn later(delay: f32, notes: Vec<Note>) -> Vec<Note> {
    notes.into_iter().map(|note| Note { delay: note.delay + delay, ..note }).collect()
}

/// A glide between two steps of the scale, so many octaves down.
pub fn slide(wave: Wave, [from, to]: [u32; 2], octaves: i32, seconds: f32, gain: f32) -> Note {
    let drop = 2_f32.powi(octaves);
    note(wave, scale(from) / drop, scale(to) / drop, seconds, gain)
}

/// A boss's cry, which glides between two steps of the scale.
pub fn roar(steps: [u32; 2], seconds: f32) -> Vec<Note> {
    vec![slide(Wave::Brass, steps, 2, seconds, 0.3), note(Wave::Noise, 500.0, 120.0, seconds, 0.4)]
}
