//! The end of a level: its pay, and the shop that follows.

use bevy::prelude::*;

use super::{Level, checkpoint::Checkpoint};
use crate::{
    bop::{
        boulders::Boulder,
        bunkers::Bunker,
        messages::GameEvent,
        run::{
            Phase, Run, Shop,
            skies::{FINAL_LEVEL, has_boss},
        },
        tuning,
    },
    physics::Position,
};

/// The ore for clearing a level.
pub(crate) fn pay(level: u32) -> u32 {
    match level {
        1 => tuning::DEAR,
        _ if has_boss(level) => tuning::CHEAP,
        _ => tuning::LEVEL_ORE,
    }
}

/// Ends the game with the last bunker, or the level with the last boulder.
pub(crate) fn end_level(
    mut commands: Commands,
    mut run: ResMut<Run>,
    mut level: ResMut<Level>,
    bunkers: Query<&Bunker>,
    bodies: Query<(Entity, Has<Boulder>), With<Position>>,
    mut events: MessageWriter<GameEvent>,
) {
    if run.phase != Phase::Fighting {
        return;
    }
    if !bunkers.iter().any(Bunker::stands) {
        run.phase = Phase::Over;
        events.write(GameEvent::GameOver);
        return;
    }
    if !level.has_died_down(bodies.iter().any(|(_, is_boulder)| is_boulder)) {
        return;
    }

    // A stray shot belongs to this level's chains, so it must not reach the next.
    for (stray, _) in &bodies {
        commands.entity(stray).despawn();
    }
    let ore = pay(run.figures.level);
    run.earn(ore);
    run.phase = Phase::Shopping(Shop::open(&run));
    events.write(GameEvent::LevelCleared);
    if run.figures.level == FINAL_LEVEL {
        run.figures.has_won = true;
        events.write(GameEvent::Won);
    }
    commands.queue(Checkpoint::take);
}
