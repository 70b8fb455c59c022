//! The bosses, a file each, and the course that every fight takes.
//!
//! A boss comes in, signals its move and attacks. Its own file says what opens it to hits. It then
//! signals and attacks again, until a part of its bar is gone and the next phase brings a new move.

pub mod brood;
pub mod glutton;
pub mod maw;
pub mod twins;
pub mod volleys;

use bevy::prelude::*;

use super::{
    Boulder,
    damage::{Blow, Damage},
    fight::{Boss, Fight},
    steering::OwnVelocity,
};
use crate::{
    bop::{
        Kind,
        field::{Field, Share},
        ids::ById,
        messages::{GameEvent, Stage},
        run::{Phase, Run},
        tuning::{LEVELS_A_SKY, TICK},
    },
    physics::{BodyId, Position},
};

/// A boss comes down to this height, and hangs there.
const STATION: Share = Share(0.75);
pub const PHASES: usize = 3;
const WIND_UP_SECONDS: f64 = 1.5;
const REELING_SECONDS: f64 = 1.5;
pub const DYING_SECONDS: f64 = 1.6;
/// After so many seconds it begins to sink, at this pace, so that no fight can go on for ever.
pub const PATIENCE: f64 = 80.0;
const SINKING: f64 = 14.0;

/// A fight lasts while there is a boss in the sky, and a player to fight it.
pub(crate) fn begin_or_end(
    mut commands: Commands,
    run: Res<Run>,
    fight: Option<Res<Fight>>,
    bosses: Query<&Kind, With<Boss>>,
) {
    let extra: usize = run.loadout.rules().map(|rule| rule.row().extra_phases).sum();
    // The first boss comes before a run has the cards for more.
    let extra = if run.figures.level > LEVELS_A_SKY { extra } else { 0 };
    // In a challenge nothing reloads, so there are not the missiles for a whole fight.
    let phases = if run.is_challenge { 1 } else { PHASES + extra };
    match (fight, bosses.iter().next().filter(|_| run.phase == Phase::Fighting)) {
        (None, Some(&kind)) => commands.insert_resource(Fight::new(kind, phases)),
        (Some(_), None) => commands.remove_resource::<Fight>(),
        _ => {}
    }
}

pub(crate) fn advance(
    mut fight: If<ResMut<Fight>>,
    mut run: ResMut<Run>,
    field: Res<Field>,
    mut bosses: Query<(&BodyId, &Position, &mut OwnVelocity), With<Boss>>,
    mut events: MessageWriter<GameEvent>,
) {
    let has_arrived = bosses.iter().all(|(_, position, _)| position.y <= field.y(STATION));
    if fight.is_past(Stage::WindingUp, WIND_UP_SECONDS) {
        fight.enter(Stage::Attacking);
    } else if fight.stage == Stage::Entering && has_arrived
        || fight.is_past(Stage::Open, fight.row().open_seconds)
        || fight.is_past(Stage::Reeling, REELING_SECONDS)
    {
        fight.enter(Stage::WindingUp);
    }
    fight.count_tick();
    if fight.stage != Stage::Dying {
        run.figures.boss_seconds += TICK;
    }
    for (_, &Position(at), mut velocity) in bosses.iter_mut().by_id() {
        match fight.stage {
            Stage::Entering => {}
            Stage::Dying => velocity.y = 0.0,
            _ => velocity.y = if fight.seconds > PATIENCE { -SINKING } else { 0.0 },
        }
        if fight.is_at(fight.stage, 0.0) {
            events.write(GameEvent::Staged { at, stage: fight.stage });
        }
    }
}

/// The killing blow bursts all else in the sky, so the player can watch the end in safety.
pub(crate) fn die(
    mut damage: Damage,
    boulders: Query<(&BodyId, Entity, &Position, Has<Boss>), With<Boulder>>,
) {
    let Some(fight) = damage.fight.as_ref().filter(|fight| fight.stage == Stage::Dying) else {
        return;
    };
    let is_over = fight.is_past(Stage::Dying, DYING_SECONDS);
    damage.begin();
    for (_, victim, &Position(at), is_boss) in boulders.iter().by_id() {
        if is_over || !is_boss {
            let shot = Some(damage.chains.free_shot());
            damage.smash(Blow { victim, at, shot, chips: 0 }, None);
        }
    }
    if is_over {
        damage.commands.remove_resource::<Fight>();
    }
}
