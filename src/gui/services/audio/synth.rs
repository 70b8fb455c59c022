//! A small synthesiser: gliding tones and filtered noise, under a limiter.

use std::{collections::VecDeque, f32::consts::TAU};

use bevy::audio::SampleRate;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

pub(super) const SAMPLE_RATE: SampleRate = SampleRate::new(44_100).unwrap();
const STEP: f32 = 1.0 / SAMPLE_RATE.get() as f32;
/// With more than this the oldest gives way, which also bounds the queue when no device drains it.
const MAX_VOICES: usize = 32;
/// Long enough not to click.
const ATTACK: f32 = 0.004;
/// The level that the limiter holds the mix under.
const CEILING: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    /// A sine with two overtones.
    Bell,
    /// A sine with odd overtones, like a rounded square wave.
    Reed,
    /// Noise, low-passed at the note's pitch.
    Noise,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub wave: Wave,
    /// The pitch glides between these, in hertz.
    pub from: f32,
    pub to: f32,
    pub seconds: f32,
    pub gain: f32,
    pub delay: f32,
}

struct Voice {
    note: Note,
    /// Negative while it waits.
    age: f32,
    pitch: f32,
    glide: f32,
    phase: f32,
    filtered: [f32; 2],
}

impl Voice {
    fn sample(&mut self, noise: f32) -> f32 {
        self.age += STEP;
        if !(0.0..self.note.seconds).contains(&self.age) {
            return 0.0;
        }
        self.pitch *= self.glide;
        self.phase = (self.phase + self.pitch * STEP).fract();
        let overtone = |number: f32| (TAU * number * self.phase).sin();
        let wave = match self.note.wave {
            Wave::Sine => overtone(1.0),
            Wave::Bell => 0.7 * overtone(1.0) + 0.2 * overtone(2.0) + 0.1 * overtone(4.0),
            Wave::Reed => 0.8 * overtone(1.0) + 0.25 * overtone(3.0) + 0.12 * overtone(5.0),
            Wave::Noise => {
                let opening = (TAU * self.pitch * STEP).min(1.0);
                self.filtered[0] += opening * (noise - self.filtered[0]);
                self.filtered[1] += opening * (self.filtered[0] - self.filtered[1]);
                // The filter passes less as it closes, which this makes up for.
                self.filtered[1] / opening.sqrt()
            }
        };
        let left = 1.0 - self.age / self.note.seconds;
        wave * self.note.gain * (self.age / ATTACK).min(1.0) * left * left
    }
}

pub struct Mixer {
    pub volume: f32,
    voices: VecDeque<Voice>,
    /// The mix's recent peak, which the limiter turns down by.
    peak: f32,
    noise: Xoshiro128PlusPlus,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            volume: 1.0,
            voices: VecDeque::new(),
            peak: 0.0,
            noise: SeedableRng::seed_from_u64(1),
        }
    }
}

impl Mixer {
    pub fn play(&mut self, notes: Vec<Note>) {
        for note in notes {
            if self.voices.len() == MAX_VOICES {
                self.voices.pop_front();
            }
            let glide = (note.to / note.from).powf(STEP / note.seconds);
            self.voices.push_back(Voice {
                note,
                age: -note.delay,
                pitch: note.from,
                glide,
                phase: 0.0,
                filtered: [0.0; 2],
            });
        }
    }

    pub fn hush(&mut self) {
        self.voices.clear();
    }

    #[cfg(test)]
    pub fn voices(&self) -> usize {
        self.voices.len()
    }

    pub fn next_block<const LENGTH: usize>(&mut self) -> [f32; LENGTH] {
        self.voices.retain(|voice| voice.age < voice.note.seconds);
        std::array::from_fn(|_| {
            let mix: f32 = self
                .voices
                .iter_mut()
                .map(|voice| voice.sample(self.noise.random_range(-1.0..1.0)))
                .sum();
            self.peak = mix.abs().max(self.peak * (1.0 - 5.0 * STEP));
            mix * self.volume * CEILING / self.peak.max(CEILING)
        })
    }
}
