//! A small synthesiser: gliding tones and filtered noise, under a limiter.

use std::{collections::VecDeque, f32::consts::TAU, sync::LazyLock};

use bevy::audio::SampleRate;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};
use strum::VariantArray;

pub const SAMPLE_RATE: SampleRate = SampleRate::new(44_100).unwrap();
const STEP: f32 = 1.0 / SAMPLE_RATE.get() as f32;
/// Beyond this the oldest voice is dropped, which also bounds the queue when no device drains it.
const MAX_VOICES: usize = 32;
/// Long enough not to click.
const ATTACK: f32 = 0.004;

const STEPS_A_PERIOD: usize = 4096;

/// One period of each [`Wave`], as a lookup table, since `sin` is slow in a browser.
static PERIODS: LazyLock<Vec<[f32; STEPS_A_PERIOD]>> = LazyLock::new(|| {
    let period = |wave: &Wave| {
        std::array::from_fn(|step| {
            let angle = TAU * step as f32 / STEPS_A_PERIOD as f32;
            wave.overtones().iter().map(|(number, level)| level * (number * angle).sin()).sum()
        })
    };
    Wave::VARIANTS.iter().map(period).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Wave {
    Sine,
    /// A sine with two overtones.
    Bell,
    /// A sine with odd overtones, like a rounded square wave.
    Reed,
    /// Bright as it is struck, and then mellow.
    Pluck,
    /// These hold their note, where the others die away.
    Flute,
    Brass,
    Pad,
    /// Noise, low-passed at the note's pitch.
    Noise,
    /// Noise, high-passed at the note's pitch.
    Hiss,
}

impl Wave {
    /// The number and the level of each. A pluck's fade one by one, so it is mixed as it plays, and so is noise.
    fn overtones(self) -> &'static [(f32, f32)] {
        match self {
            Self::Sine => &[(1.0, 1.0)],
            Self::Bell => &[(1.0, 0.7), (2.0, 0.2), (4.0, 0.1)],
            Self::Reed => &[(1.0, 0.8), (3.0, 0.25), (5.0, 0.12)],
            Self::Flute => &[(1.0, 0.85), (2.0, 0.18), (3.0, 0.08)],
            Self::Brass => &[(1.0, 0.6), (2.0, 0.35), (3.0, 0.25), (4.0, 0.16), (6.0, 0.08)],
            Self::Pad => &[(1.0, 0.7), (2.0, 0.25), (3.0, 0.12)],
            Self::Pluck | Self::Noise | Self::Hiss => &[],
        }
    }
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
    fn sample(
        &mut self,
        level_at: impl Fn(Wave, f32) -> f32,
        noise: &mut Xoshiro128PlusPlus,
    ) -> f32 {
        self.age += STEP;
        let Note { wave, seconds, gain, .. } = self.note;
        if !(0.0..seconds).contains(&self.age) {
            return 0.0;
        }
        let left = 1.0 - self.age / seconds;
        let held = |attack: f32, release: f32| {
            (self.age / attack).min((seconds - self.age) / release).min(1.0)
        };
        let (envelope, vibrato) = match wave {
            Wave::Flute | Wave::Brass => {
                let vibrato = 0.006 * self.age.min(0.8) * level_at(Wave::Sine, 5.3 * self.age);
                (held(0.025, 0.09) * (0.7 + 0.3 * left), vibrato)
            }
            Wave::Pad => (held(0.25 * seconds, 0.3 * seconds), 0.0),
            _ => ((self.age / ATTACK).min(1.0) * left * left, 0.0),
        };
        self.pitch *= self.glide;
        self.phase = (self.phase + self.pitch * STEP * (1.0 + vibrato)).fract();
        let level = match wave {
            Wave::Pluck => {
                let overtone = |number: f32| level_at(Wave::Sine, number * self.phase);
                0.7 * overtone(1.0)
                    + left
                        * (0.4 * overtone(2.0)
                            + left * (0.25 * overtone(3.0) + 0.15 * overtone(4.0)))
            }
            Wave::Noise | Wave::Hiss => {
                let (noise, opening) =
                    (noise.random_range(-1.0..1.0), (TAU * self.pitch * STEP).min(1.0));
                self.filtered[0] += opening * (noise - self.filtered[0]);
                self.filtered[1] += opening * (self.filtered[0] - self.filtered[1]);
                // A lower cutoff passes less power, so `Noise` is scaled to compensate.
                if wave == Wave::Noise {
                    self.filtered[1] / opening.sqrt()
                } else {
                    noise - self.filtered[1]
                }
            }
            _ => level_at(wave, self.phase),
        };
        level * gain * envelope
    }
}

/// Voices that sound together.
pub struct Mixer {
    voices: VecDeque<Voice>,
    noise: Xoshiro128PlusPlus,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { voices: VecDeque::new(), noise: SeedableRng::seed_from_u64(1) }
    }
}

impl Mixer {
    pub fn play(&mut self, notes: impl IntoIterator<Item = Note>) {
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

    pub fn next_sample(&mut self) -> f32 {
        let periods = &PERIODS[..];
        let level_at = |wave: Wave, turns: f32| {
            periods[wave as usize][(turns * STEPS_A_PERIOD as f32) as usize % STEPS_A_PERIOD]
        };
        let mut mix = 0.0;
        self.voices.retain_mut(|voice| {
            mix += voice.sample(level_at, &mut self.noise);
            voice.age < voice.note.seconds
        });
        mix
    }
}

/// Holds a signal under a ceiling, by turning it down from each peak.
pub struct Limiter {
    ceiling: f32,
    peak: f32,
}

impl Limiter {
    pub const fn under(ceiling: f32) -> Self {
        Self { ceiling, peak: 0.0 }
    }

    pub fn limit(&mut self, sample: f32) -> f32 {
        self.peak = sample.abs().max(self.peak * (1.0 - 5.0 * STEP));
        sample * self.ceiling / self.peak.max(self.ceiling)
    }
}
