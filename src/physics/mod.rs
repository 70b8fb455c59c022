//! The collision core that both modes run on. It needs a [`World`] and nothing else.

mod circle_overlap;
mod clock;
mod components;
mod crowd;
mod eating;
mod laws;
mod movement;
mod quadtree_rebuild;
mod runs;
mod wall_bounce;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub(crate) use self::{
    circle_overlap::{Contacts, MAX_CONTACTS, NearMiss},
    clock::{Clock, Unfinished},
    components::Path,
    crowd::Crowd,
    laws::{Detection, Encounter, Laws},
};
pub use self::{
    components::{BodyId, Kind, Mass, Position, Radius, Velocity},
    eating::Meal,
    laws::Growth,
};

/// Plays the span of game time that the world's [`Clock`] names.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Physics;

/// The steps of a tick, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// A mode's own rules: what enters, leaves or changes before anything moves.
    Prepare,
    Movement,
    WallBounce,
    QuadtreeRebuild,
    CircleOverlap,
    /// Missiles and blasts. They go before meals and strikes, so a tie goes to the player.
    Hits,
    Eating,
    BunkerDestruction,
    /// A mode's own rules: what follows from the tick.
    Conclude,
}

/// The schedule with the five shared systems. A mode adds its own to the other [`Step`]s.
pub(crate) fn schedule() -> Schedule {
    use Step::*;
    let mut schedule = Schedule::new(Physics);
    schedule
        // The steps form a chain, so threads pay inside a system and not between them.
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        })
        .configure_sets(
            (
                Prepare,
                Movement,
                WallBounce,
                QuadtreeRebuild,
                CircleOverlap,
                Hits,
                Eating,
                BunkerDestruction,
                Conclude,
            )
                .chain(),
        )
        .add_systems((
            movement::move_bodies.in_set(Movement),
            wall_bounce::bounce_off_walls.in_set(WallBounce),
            quadtree_rebuild::rebuild_quadtree.in_set(QuadtreeRebuild),
            circle_overlap::find_contacts.in_set(CircleOverlap),
            eating::larger_eats_smaller.in_set(Eating),
        ));
    schedule
}

/// Readies `world` for a new game under `laws`: no bodies, and the clock at zero.
pub(crate) fn reset(world: &mut World, laws: Laws) {
    let mut bodies = world.query_filtered::<Entity, With<BodyId>>();
    for body in bodies.iter(world).collect::<Vec<_>>() {
        world.despawn(body);
    }
    world.insert_resource(laws);
    world.insert_resource(Clock::default());
    world.init_resource::<Crowd>();
    world.init_resource::<Contacts>();
    world.get_resource_or_init::<Messages<Meal>>().clear();
    world.get_resource_or_init::<Messages<NearMiss>>().clear();
}
