//! The start of a level, with nothing left of the last.

use bevy::prelude::*;

use super::{Level, checkpoint::Checkpoint};
use crate::{
    bop::{
        boulders::laws::laws,
        ids::Ids,
        messages::{GameEvent, TickEvent},
        run::{chains::Chains, loss::Losses},
    },
    physics::{self, Position},
};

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
