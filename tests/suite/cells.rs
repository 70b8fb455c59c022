//! The game that the plugin's tests share: cells eat cells, spikes hit cells, and spikes ignore spikes.

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use boulder_bop::physics::{self, *};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Spike,
    Cell,
}

pub fn cell_laws() -> Laws<Thing> {
    Laws::new(|a, b| match (a, b) {
        (Thing::Spike, Thing::Spike) => Encounter::Nothing,
        (Thing::Cell, Thing::Cell) => Encounter::Meal,
        _ => Encounter::Hit,
    })
}

/// A body whose mass is its radius squared.
pub fn thing<K: BodyKind>(
    kind: K,
    at: (f64, f64),
    velocity: (f64, f64),
    radius: f64,
) -> (K, Position, Velocity, Radius, Mass) {
    (kind, Position(at.into()), Velocity(velocity.into()), Radius(radius), Mass(radius * radius))
}

pub fn world_of<K: BodyKind>(laws: Laws<K>) -> World {
    std::mem::take(App::empty().add_plugins(PhysicsPlugin::manual(laws)).world_mut())
}

/// Plays a tick, and returns the contacts since the last call.
pub fn play_until<K: BodyKind>(world: &mut World, time: f64) -> Vec<Contact<K>> {
    physics::step(world, time).unwrap();
    world.resource_mut::<Messages<Contact<K>>>().drain().collect()
}

pub fn act_on_hits<M>(world: &mut World, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    let system = system.after(PhysicsSystems::CircleOverlap).before(PhysicsSystems::Eating);
    world.resource_mut::<Schedules>().add_systems(Physics, system);
}
