//! What is heard of each event.

use bevy::prelude::*;

use crate::{
    bop::{Battery, Kind, messages::GameEvent, run::Run},
    gui::{
        arcade::{
            art::looks,
            view::{moments::Moment, ore},
        },
        kit::frame::Frame,
        services::{
            audio::{
                Speaker,
                notes::{later, note, scale, slide, tune},
                synth::{Note, Wave::*},
            },
            screens::Screen,
        },
    },
};

pub fn plugin(app: &mut App) {
    let play = |mut events: MessageReader<GameEvent>, run: Res<Run>, speaker: Res<Speaker>| {
        events.read().for_each(|&event| speaker.play(notes(event, run.loadout.battery)))
    };
    let play_moments = |mut moments: MessageReader<Moment>, speaker: Res<Speaker>| {
        moments.read().for_each(|&moment| speaker.play(notes_of_moment(moment)))
    };
    // The game behind the title screen is silent.
    app.add_systems(
        Update,
        (play, play_moments).in_set(Frame::Show).run_if(in_state(Screen::Arcade)),
    );
}

fn notes_of_moment(moment: Moment) -> Vec<Note> {
    match moment {
        // The whistle of something falling, and under a fat one a groan that swells.
        Moment::BeforeStrike => vec![slide(Flute, [14, 9], 0, 0.8, 0.08)],
        Moment::BeforeQuake => {
            vec![slide(Flute, [9, 4], 0, 0.8, 0.1), slide(Brass, [0, 3], 2, 0.9, 0.25)]
        }
        Moment::BeforeMeal => vec![slide(Flute, [3, 8], 0, 0.4, 0.08)],
        Moment::AfterMiss => vec![note(Hiss, 2500.0, 900.0, 0.25, 0.05)],
        Moment::BeforeShop => {
            [vec![note(Hiss, 900.0, 6000.0, 0.5, 0.1)], tune(Pluck, &[5, 8, 10, 13], 0.2, 0.3)]
                .concat()
        }
    }
}

fn notes(event: GameEvent, battery: Battery) -> Vec<Note> {
    match event {
        GameEvent::LevelBegan => tune(Reed, &[0, 3, 5], 0.11, 0.3),
        GameEvent::Fired { .. } => (looks::of_battery(battery).launch)(),
        GameEvent::Railed { .. } | GameEvent::Leapt { .. } => Vec::new(),
        GameEvent::Rerolled => tune(Pluck, &[5, 8, 10], 0.06, 0.2),
        GameEvent::OutOfAmmunition { .. } => {
            // Two dry clicks, with none of a launch's rush.
            let click = note(Reed, 170.0, 90.0, 0.05, 0.35);
            vec![click, Note { delay: 0.08, ..click }]
        }
        GameEvent::Burst { .. } => (looks::of_battery(battery).burst.sound)(),
        GameEvent::Chipped { .. } => {
            vec![note(Noise, 6000.0, 900.0, 0.1, 0.4), note(Reed, 210.0, 150.0, 0.12, 0.16)]
        }
        // Each nugget rings a step higher as it reaches the meter.
        GameEvent::Smashed { ore: ore @ 1.., .. } => {
            let crack = [note(Noise, 2200.0, 70.0, 0.7, 0.6), note(Sine, 150.0, 40.0, 0.45, 0.45)];
            let chime = |place: u32| {
                later(ore::arrival(place), tune(Bell, &[11 + place, 14 + place], 0.04, 0.6))
            };
            let shimmer = tune(Pluck, &[8, 10, 13], 0.05, 0.3);
            crack.into_iter().chain(shimmer).chain((0..ore.min(8)).flat_map(chime)).collect()
        }
        // A storm's chain runs up the scale again and again.
        GameEvent::Smashed { kind: Kind::Pebble, link, .. } => {
            let pitch = scale(8 + link / 3 % 10);
            vec![note(Pluck, pitch, pitch, 0.12, 0.06)]
        }
        GameEvent::Veined { .. } => later(0.15, tune(Bell, &[13, 16], 0.05, 0.2)),
        // The ore drops into the till, and then the card rings.
        GameEvent::Bought { .. } => {
            let till = [note(Noise, 5000.0, 1500.0, 0.08, 0.3), note(Sine, 180.0, 70.0, 0.15, 0.3)];
            [till.into(), later(0.08, tune(Bell, &[10, 13, 15], 0.06, 0.5))].concat()
        }
        GameEvent::SetPieceNamed => tune(Brass, &[3, 3, 6], 0.16, 0.3),
        GameEvent::Quaked { .. } => {
            vec![note(Noise, 260.0, 30.0, 1.6, 0.9), note(Reed, 62.0, 30.0, 1.3, 0.45)]
        }
        GameEvent::BunkerEmptied { .. } => later(0.25, tune(Reed, &[7, 5, 3, 0], 0.05, 0.07)),
        GameEvent::StreakGrew { streak, .. } => {
            later(0.05, tune(Pluck, &[8 + streak / 3, 11 + streak / 3], 0.07, 0.25))
        }
        GameEvent::StreakEnded { .. } => later(0.3, vec![slide(Flute, [10, 2], 0, 0.5, 0.16)]),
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
        GameEvent::BunkerRebuilt { .. } | GameEvent::Shielded { .. } => {
            tune(Bell, &[3, 5, 8, 10, 13], 0.06, 0.3)
        }
        GameEvent::LevelCleared => tune(Bell, &[5, 6, 8, 10, 11], 0.1, 0.55),
        GameEvent::Arrived { kind, .. } => (looks::style(kind).cry)(),
        GameEvent::Staged { stage, .. } => (looks::of_stage(stage).sound)(),
        GameEvent::Acted { act, .. } => (looks::of_act(act).sound)(),
        GameEvent::Worked { trick, .. } => (looks::of_upgrade(trick).at_work.sound)(),
        GameEvent::Ruled { rule, .. } => (looks::of_rule(rule).at_work.sound)(),
        GameEvent::Won => later(0.6, tune(Brass, &[6, 6, 8, 9, 11, 9, 11, 13, 14], 0.17, 0.3)),
        GameEvent::GameOver => tune(Reed, &[5, 4, 3, 1, 0], 0.26, 0.7),
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::DVec2;

    use super::*;
    use crate::gui::services::audio::Sound;

    fn smash(link: u32) -> GameEvent {
        GameEvent::Smashed {
            at: DVec2::ZERO,
            radius: 20.0,
            kind: Kind::Plain,
            link,
            parts: 1,
            points: 1,
            ore: 0,
        }
    }

    #[test]
    fn a_pile_of_sounds_is_loud_but_never_clips_and_then_ends() {
        let mut sound = Sound::default();
        for link in 0..100 {
            sound.effects.play(notes(smash(link), Battery::Missiles));
            sound.effects.play(notes(GameEvent::BunkerLost { at: DVec2::ZERO }, Battery::Missiles));
        }
        let samples = (0..100_000).map(|_| sound.next_sample());
        let peak = samples.map(f32::abs).max_by(f32::total_cmp).unwrap();
        assert!((0.5..0.71).contains(&peak), "{peak}");
        assert_eq!(sound.effects.voices(), 0);
    }

    #[test]
    fn a_chain_rises_in_pitch() {
        assert!(
            (1..=10)
                .map(|link| notes(smash(link), Battery::Missiles)[1].from)
                .is_sorted_by(|low, high| low < high)
        );
    }
}
