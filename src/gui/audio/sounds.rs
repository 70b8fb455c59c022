//! What each sound is made of.

use super::synth::{
    Note,
    Wave::{self, *},
};
use crate::bop::messages::Happening;

#[derive(Clone, Copy, Debug)]
pub enum Sound {
    Press,
    /// A meal in the laboratory. The heavier the eater, the lower it sounds.
    Gulp {
        mass: f64,
    },
    Winner,
    Game(Happening),
}

fn note(wave: Wave, from: f32, to: f32, seconds: f32, gain: f32) -> Note {
    Note { wave, from, to, seconds, gain, delay: 0.0 }
}

/// A step of the minor pentatonic scale on A, in which any notes of a chain agree.
fn scale(step: u32) -> f32 {
    let semitones = [0, 3, 5, 7, 10][step as usize % 5] + 12 * (step / 5);
    220.0 * (semitones as f32 / 12.0).exp2()
}

fn tune(wave: Wave, steps: &[u32], spacing: f32, seconds: f32) -> Vec<Note> {
    let play = |(place, &step): (usize, &u32)| Note {
        delay: place as f32 * spacing,
        ..note(wave, scale(step), scale(step), seconds, 0.2)
    };
    steps.iter().enumerate().map(play).collect()
}

pub(super) fn notes(sound: Sound) -> Vec<Note> {
    let happening = match sound {
        Sound::Press => return vec![note(Bell, 660.0, 880.0, 0.07, 0.14)],
        Sound::Gulp { mass } => {
            let pitch = (900.0 / mass.powf(0.35) as f32).clamp(90.0, 1200.0);
            return vec![note(Sine, pitch * 0.7, pitch * 1.2, 0.07, 0.06)];
        }
        Sound::Winner => return tune(Bell, &[6, 8, 9, 11], 0.09, 0.45),
        Sound::Game(happening) => happening,
    };
    match happening {
        Happening::LevelBegan => tune(Reed, &[0, 3, 5], 0.11, 0.3),
        Happening::Fired { .. } => {
            vec![note(Reed, 880.0, 240.0, 0.17, 0.11), note(Noise, 5000.0, 1200.0, 0.2, 0.14)]
        }
        Happening::OutOfAmmunition { .. } => vec![note(Reed, 150.0, 110.0, 0.09, 0.2)],
        Happening::Burst { .. } => {
            vec![note(Noise, 1800.0, 120.0, 0.5, 0.45), note(Sine, 130.0, 45.0, 0.3, 0.3)]
        }
        Happening::Chipped { .. } => {
            vec![note(Noise, 6000.0, 900.0, 0.1, 0.4), note(Reed, 210.0, 150.0, 0.12, 0.16)]
        }
        Happening::Smashed { link, .. } => {
            let pitch = scale(4 + link.min(12));
            vec![note(Noise, 3000.0, 250.0, 0.28, 0.35), note(Bell, pitch, pitch, 0.45, 0.24)]
        }
        Happening::Swallowed { .. } => vec![
            note(Sine, 260.0, 70.0, 0.16, 0.35),
            Note { delay: 0.1, ..note(Sine, 80.0, 190.0, 0.16, 0.35) },
        ],
        Happening::Split { .. } => tune(Reed, &[9, 7, 5], 0.04, 0.08),
        Happening::CometComing { .. } => tune(Sine, &[12, 12, 12], 0.17, 0.1),
        Happening::Landed { .. } => {
            vec![note(Noise, 420.0, 60.0, 0.4, 0.4), note(Sine, 75.0, 38.0, 0.25, 0.3)]
        }
        Happening::ShieldBroke { .. } => {
            vec![note(Bell, 1500.0, 300.0, 0.6, 0.3), note(Noise, 7000.0, 800.0, 0.45, 0.3)]
        }
        Happening::BunkerLost { .. } => {
            vec![note(Noise, 1500.0, 45.0, 1.4, 0.9), note(Reed, 110.0, 28.0, 1.0, 0.4)]
        }
        Happening::BunkerRebuilt { .. } => tune(Bell, &[3, 5, 8, 10, 13], 0.06, 0.3),
        Happening::LevelCleared => tune(Bell, &[5, 6, 8, 10, 11], 0.1, 0.55),
        Happening::GameOver => tune(Reed, &[5, 4, 3, 1, 0], 0.26, 0.7),
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::DVec2;

    use super::*;
    use crate::{gui::audio::synth::Mixer, physics::Kind};

    fn smash(link: u32) -> Sound {
        Sound::Game(Happening::Smashed {
            at: DVec2::ZERO,
            radius: 20.0,
            kind: Kind::Plain,
            link,
            points: 1,
        })
    }

    #[test]
    fn a_pile_of_sounds_is_loud_but_never_clips_and_then_ends() {
        let mut mixer = Mixer::default();
        for link in 0..100 {
            mixer.play(notes(smash(link)));
            mixer.play(notes(Sound::Game(Happening::BunkerLost { at: DVec2::ZERO })));
        }
        let samples = (0..400).flat_map(|_| mixer.next_block::<256>());
        let peak = samples.map(f32::abs).max_by(f32::total_cmp).unwrap();
        assert!((0.5..0.91).contains(&peak), "{peak}");
        assert_eq!(mixer.voices(), 0);
    }

    #[test]
    fn a_chain_rises_in_pitch() {
        assert!(
            (1..=10).map(|link| notes(smash(link))[1].from).is_sorted_by(|low, high| low < high)
        );
    }
}
