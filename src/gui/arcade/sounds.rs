//! What is heard of each event.

use bevy::prelude::*;

use crate::{
    bop::{
        Kind, Upgrade,
        messages::{Act, GameEvent},
    },
    gui::{
        kit::frame::Frame,
        services::{
            audio::{
                Speaker,
                notes::{note, scale, tune},
                synth::{Note, Wave, Wave::*},
            },
            screens::Screen,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let play = |mut events: MessageReader<GameEvent>, speaker: Res<Speaker>| {
        events.read().for_each(|&event| speaker.play(notes(event)))
    };
    // The game behind the title screen is silent.
    app.add_systems(Update, play.in_set(Frame::Show).run_if(in_state(Screen::Arcade)));
}

fn notes(event: GameEvent) -> Vec<Note> {
    match event {
        GameEvent::LevelBegan => tune(Reed, &[0, 3, 5], 0.11, 0.3),
        GameEvent::Fired { .. } => {
            vec![note(Reed, 880.0, 240.0, 0.17, 0.11), note(Noise, 5000.0, 1200.0, 0.2, 0.14)]
        }
        GameEvent::OutOfAmmunition { .. } => vec![note(Reed, 150.0, 110.0, 0.09, 0.2)],
        GameEvent::Burst { .. } => {
            vec![note(Noise, 1800.0, 120.0, 0.5, 0.45), note(Sine, 130.0, 45.0, 0.3, 0.3)]
        }
        GameEvent::Chipped { .. } => {
            vec![note(Noise, 6000.0, 900.0, 0.1, 0.4), note(Reed, 210.0, 150.0, 0.12, 0.16)]
        }
        GameEvent::Smashed { link, .. } => {
            let pitch = scale(4 + link.min(12));
            vec![note(Noise, 3000.0, 250.0, 0.28, 0.35), note(Bell, pitch, pitch, 0.45, 0.24)]
        }
        GameEvent::Swallowed { .. } => vec![
            note(Sine, 260.0, 70.0, 0.16, 0.35),
            Note { delay: 0.1, ..note(Sine, 80.0, 190.0, 0.16, 0.35) },
        ],
        GameEvent::Split { .. } => tune(Reed, &[9, 7, 5], 0.04, 0.08),
        GameEvent::Warning { .. } => tune(Sine, &[12, 12, 12], 0.17, 0.1),
        GameEvent::Landed { .. } => {
            vec![note(Noise, 420.0, 60.0, 0.4, 0.4), note(Sine, 75.0, 38.0, 0.25, 0.3)]
        }
        GameEvent::ShieldBroke { .. } => {
            vec![note(Bell, 1500.0, 300.0, 0.6, 0.3), note(Noise, 7000.0, 800.0, 0.45, 0.3)]
        }
        GameEvent::BunkerLost { .. } => {
            vec![note(Noise, 1500.0, 45.0, 1.4, 0.9), note(Reed, 110.0, 28.0, 1.0, 0.4)]
        }
        GameEvent::BunkerRebuilt { .. } => tune(Bell, &[3, 5, 8, 10, 13], 0.06, 0.3),
        GameEvent::LevelCleared => tune(Bell, &[5, 6, 8, 10, 11], 0.1, 0.55),
        GameEvent::Arrived { kind, .. } => cry(kind),
        GameEvent::Acted { act, .. } => sound_of_act(act),
        GameEvent::Worked { trick, .. } => sound_of_trick(trick),
        GameEvent::Won => later(0.6, tune(Brass, &[6, 6, 8, 9, 11, 9, 11, 13, 14], 0.17, 0.3)),
        GameEvent::GameOver => tune(Reed, &[5, 4, 3, 1, 0], 0.26, 0.7),
    }
}

fn later(delay: f32, notes: Vec<Note>) -> Vec<Note> {
    notes.into_iter().map(|note| Note { delay: note.delay + delay, ..note }).collect()
}

/// A glide between two steps of the scale, so many octaves down.
fn slide(wave: Wave, [from, to]: [u32; 2], octaves: i32, seconds: f32, gain: f32) -> Note {
    let drop = 2_f32.powi(octaves);
    note(wave, scale(from) / drop, scale(to) / drop, seconds, gain)
}

/// What is heard of a kind as it sets out.
fn cry(kind: Kind) -> Vec<Note> {
    let roar = |steps, seconds| {
        vec![slide(Brass, steps, 2, seconds, 0.3), note(Noise, 500.0, 120.0, seconds, 0.4)]
    };
    match kind {
        Kind::Snowball => vec![note(Noise, 700.0, 2600.0, 0.9, 0.12)],
        Kind::Geode => vec![slide(Bell, [3, 3], 1, 0.7, 0.16), slide(Bell, [13, 13], 0, 0.5, 0.05)],
        Kind::Bomb => vec![note(Hiss, 2500.0, 4000.0, 0.9, 0.1)],
        Kind::Lob => {
            vec![note(Noise, 900.0, 150.0, 0.25, 0.35), slide(Sine, [3, 13], 0, 0.55, 0.1)]
        }
        Kind::Magnet => vec![slide(Pad, [0, 0], 1, 1.1, 0.1), note(Pad, 116.0, 116.0, 1.1, 0.1)],
        Kind::Hunter => tune(Reed, &[3, 2, 3, 2], 0.1, 0.12),
        Kind::Glutton => roar([3, 0], 1.3),
        Kind::Brood => roar([5, 9], 1.3),
        Kind::Twin => [roar([5, 3], 0.6), later(0.6, roar([4, 2], 0.8))].concat(),
        Kind::Maw => roar([1, 0], 2.6),
        _ => Vec::new(),
    }
}

fn sound_of_act(act: Act) -> Vec<Note> {
    match act {
        Act::TurnedMissile => {
            vec![slide(Bell, [16, 12], 0, 0.25, 0.2), note(Hiss, 4000.0, 4000.0, 0.04, 0.25)]
        }
        Act::Opened => tune(Bell, &[11, 13, 16], 0.04, 0.35),
        Act::Exploded => {
            vec![note(Noise, 1400.0, 50.0, 0.95, 0.65), slide(Sine, [5, 0], 2, 0.6, 0.4)]
        }
        Act::Primed => {
            vec![note(Hiss, 2000.0, 4500.0, 0.5, 0.14), slide(Reed, [0, 5], 0, 0.2, 0.1)]
        }
        Act::Hatched => tune(Sine, &[9, 11, 10, 12], 0.06, 0.1),
        Act::Called => vec![
            slide(Flute, [5, 8], 0, 0.35, 0.16),
            Note { delay: 0.35, ..slide(Flute, [8, 6], 0, 0.6, 0.16) },
        ],
        Act::Merged => vec![slide(Brass, [8, 0], 2, 1.6, 0.4), note(Noise, 1200.0, 60.0, 1.5, 0.6)],
        Act::Spat => {
            vec![note(Noise, 2400.0, 300.0, 0.14, 0.3), slide(Reed, [2, 0], 1, 0.14, 0.18)]
        }
        Act::SwallowedMissile => vec![slide(Sine, [10, 0], 1, 0.3, 0.25)],
        Act::Choked => vec![note(Noise, 500.0, 50.0, 0.8, 0.7), slide(Brass, [3, 7], 2, 0.55, 0.3)],
    }
}

fn sound_of_trick(trick: Upgrade) -> Vec<Note> {
    match trick {
        Upgrade::Cluster => [0.2, 0.24, 0.28]
            .map(|delay| Note { delay, ..note(Noise, 3200.0, 700.0, 0.07, 0.14) })
            .into(),
        Upgrade::Salvage => tune(Pluck, &[8, 13], 0.06, 0.15),
        Upgrade::Shrapnel => vec![slide(Sine, [17, 12], 0, 0.1, 0.07)],
        Upgrade::Frost => vec![slide(Bell, [18, 18], 0, 0.25, 0.04)],
        Upgrade::Lure => vec![slide(Pad, [8, 3], 0, 0.7, 0.1)],
        Upgrade::Indigestion => vec![slide(Reed, [2, 0], 2, 0.4, 0.35)],
        Upgrade::Pet => tune(Sine, &[11, 14], 0.07, 0.1),
        Upgrade::Greed => tune(Bell, &[13, 15], 0.07, 0.3),
        Upgrade::Pierce => vec![note(Hiss, 1200.0, 5000.0, 0.16, 0.14)],
        Upgrade::Mine => tune(Sine, &[10, 10], 0.09, 0.05),
        Upgrade::Bullseye => vec![slide(Bell, [15, 15], 0, 0.3, 0.09)],
        Upgrade::LastStand => vec![Note { delay: 0.06, ..slide(Reed, [8, 0], 0, 0.15, 0.1) }],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::DVec2;

    use super::*;
    use crate::gui::services::audio::Sound;

    fn smash(link: u32) -> GameEvent {
        GameEvent::Smashed { at: DVec2::ZERO, radius: 20.0, kind: Kind::Plain, link, points: 1 }
    }

    #[test]
    fn a_pile_of_sounds_is_loud_but_never_clips_and_then_ends() {
        let mut sound = Sound::default();
        for link in 0..100 {
            sound.effects.play(notes(smash(link)));
            sound.effects.play(notes(GameEvent::BunkerLost { at: DVec2::ZERO }));
        }
        let samples = (0..100_000).map(|_| sound.next_sample());
        let peak = samples.map(f32::abs).max_by(f32::total_cmp).unwrap();
        assert!((0.5..0.71).contains(&peak), "{peak}");
        assert_eq!(sound.effects.voices(), 0);
    }

    #[test]
    fn a_chain_rises_in_pitch() {
        assert!(
            (1..=10).map(|link| notes(smash(link))[1].from).is_sorted_by(|low, high| low < high)
        );
    }
}
