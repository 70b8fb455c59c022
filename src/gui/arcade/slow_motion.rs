//! How fast the game is shown: at the player's own speed, and slower still at its great moments.

use bevy::prelude::*;

use super::{impact, records::Session, state::is_paused};
use crate::{
    bop::{
        boulders::{Threat, fight::Fight},
        bunkers::{Bunker, Condition},
        messages::{GameEvent, Stage},
        run::rival::Speed,
        tuning::TARGET_SENSITIVITY,
    },
    gui::{
        kit::frame::Frame,
        services::{saves::Saves, screens::Screen},
    },
    physics::{Position, Radius},
};

/// The blow that kills a boss all but stops the game for so many of its seconds, and the rest of the death is slow.
const HELD_BLOW: (f64, f32) = (0.03, 0.08);
const DYING_SPEED: f32 = 0.6;
/// The last strike plays at this speed, from when the boulder is this near to striking until so many seconds after.
const LAST_STRIKE_SPEED: f32 = 0.3;
const LAST_STRIKE_DISTANCE: f64 = 20.0;
const LAST_STRIKE_SECONDS: f32 = 0.4;
/// An event of more than this force all but stops the game, for longer the harder it is, up to so many real seconds.
const JARRING: f32 = 0.6;
const LONGEST_JAR: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (drama.pipe(jar).pipe(set_speed), is_paused.pipe(hold_still)).in_set(Frame::Act),
    );
}

/// The share of its usual speed at which the game plays now.
fn drama(
    time: Res<Time>,
    (fight, session): (Option<Res<Fight>>, Option<Res<Session>>),
    mut events: MessageReader<GameEvent>,
    bunkers: Query<&Bunker>,
    boulders: Query<(&Position, &Radius, &Threat)>,
    mut slow_seconds: Local<f32>,
) -> f32 {
    *slow_seconds -= time.delta_secs();
    for event in events.read() {
        match event {
            GameEvent::GameOver => *slow_seconds = LAST_STRIKE_SECONDS,
            GameEvent::LevelBegan => *slow_seconds = 0.0,
            _ => {}
        }
    }
    let standing: Vec<_> = bunkers.iter().filter(|bunker| bunker.stands()).collect();
    let is_doomed = |last: &Bunker| {
        let is_upon = |(position, radius, threat): (&Position, &Radius, &Threat)| {
            let gap =
                (position.0 - last.centre).abs().max_element() - TARGET_SENSITIVITY.max(radius.0);
            threat.is_real && gap < LAST_STRIKE_DISTANCE
        };
        last.condition == Condition::Standing && boulders.iter().any(is_upon)
    };
    let is_last_strike = *slow_seconds > 0.0 || matches!(standing[..], [last] if is_doomed(last));
    match fight.filter(|fight| fight.stage == Stage::Dying) {
        Some(fight) if fight.stage_seconds() < HELD_BLOW.0 => HELD_BLOW.1,
        Some(_) => DYING_SPEED,
        // A challenge has no session, and goes quickly to its next try.
        None if is_last_strike && session.is_some() => LAST_STRIKE_SPEED,
        None => 1.0,
    }
}

/// Holds the picture for an instant after a lost bunker, a quake or a rich vein.
fn jar(
    In(speed): In<f32>,
    (time, saves): (Res<Time<Real>>, Res<Saves>),
    mut events: MessageReader<GameEvent>,
    mut seconds_left: Local<f32>,
) -> f32 {
    use GameEvent::*;
    let rare =
        events.read().filter(|it| matches!(it, BunkerLost { .. } | Quaked { .. } | Smashed { .. }));
    let jars = rare.map(impact::force).filter(|&force| force > JARRING);
    *seconds_left = jars
        .map(|force| LONGEST_JAR * force * force)
        .fold(*seconds_left - time.delta_secs(), f32::max);
    if *seconds_left > 0.0 && !saves.settings().reduced_motion { HELD_BLOW.1 } else { speed }
}

/// Effects and shakes run on virtual time, so they slow and stop with the game.
fn set_speed(
    In(drama): In<f32>,
    screen: Res<State<Screen>>,
    saves: Res<Saves>,
    mut time: ResMut<Time<Virtual>>,
) {
    let share = |speed: Speed| f32::from(speed.percent()) / 100.0;
    let is_played = **screen == Screen::Arcade;
    time.set_relative_speed(if is_played {
        drama * share(saves.settings().game_speed)
    } else {
        1.0
    });
}

fn hold_still(In(is_paused): In<bool>, mut time: ResMut<Time<Virtual>>) {
    if is_paused { time.pause() } else { time.unpause() }
}
