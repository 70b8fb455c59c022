//! The end of a level: its pay, and the start of the next.

use bevy::prelude::*;

use super::{Level, checkpoint::Checkpoint, shop::Shop};
use crate::{
    bop::{
        boulders::{Boulder, laws::laws},
        bunkers::Bunker,
        ids::Ids,
        messages::{GameEvent, TickEvent},
        run::{
            Phase, Run,
            chains::Chains,
            loss::Losses,
            skies::{FINAL_LEVEL, has_boss},
        },
        tuning,
    },
    physics::{self, Position},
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

/// Every level begins with the clock at zero and nothing left of the last. So its wind and its last bits
/// are the same however long the player took to choose, and whether or not the run was put aside.
pub(crate) fn begin_level(world: &mut World) {
    forget_level(world);
    world.insert_resource(Level::compose(world.resource()));
    Checkpoint::take(world);
    world.write_message(GameEvent::LevelBegan);
}

/// Clears all the state that belongs to one level.
pub(crate) fn forget_level(world: &mut World) {
    physics::reset(world, laws(world.resource()));
    // What has a place but is no body, such as a lure.
    for marker in world.query_filtered::<Entity, With<Position>>().iter(world).collect::<Vec<_>>() {
        world.despawn(marker);
    }
    // A card that was just bought would take these for news, and their shots for this level's.
    world.resource_mut::<Messages<TickEvent>>().clear();
    world.insert_resource(Ids::default());
    world.insert_resource(Losses::default());
    world.insert_resource(Chains::default());
}
