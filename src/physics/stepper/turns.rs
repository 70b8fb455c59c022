//! Several kinds in one world. Their bodies never meet, so they take turns to play each stretch of time.

use std::marker::PhantomData;

use bevy::{ecs::component::ComponentId, prelude::*};

use crate::physics::components::BodyKind;

/// The kind of each [`PhysicsPlugin`](crate::physics::PhysicsPlugin) in the world.
#[derive(Resource, Default)]
pub struct Kinds {
    pub all: Vec<ComponentId>,
    /// Which of them the [`Physics`](super::Physics) schedule is playing.
    pub turn: usize,
}

/// A `T` of which each kind has its own.
#[derive(Resource, Deref, DerefMut)]
pub struct PerKind<K: BodyKind, T: Send + Sync + 'static>(#[deref] T, PhantomData<K>);

impl<K: BodyKind, T: Send + Sync + 'static> PerKind<K, T> {
    pub fn new(value: T) -> Self {
        Self(value, PhantomData)
    }
}

impl<K: BodyKind, T: Default + Send + Sync + 'static> Default for PerKind<K, T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

/// Adds a kind, and returns the condition that it is that kind's turn.
pub fn register<K: BodyKind>(world: &mut World) -> impl Fn(Res<Kinds>) -> bool + use<K> {
    let kind = world.register_component::<K>();
    let mut kinds = world.get_resource_or_init::<Kinds>();
    let turn = kinds.all.len();
    kinds.all.push(kind);
    move |kinds| kinds.turn == turn
}

/// The first turn, from `first` on, of a kind that has any bodies.
pub fn next_turn(world: &World, first: usize) -> Option<usize> {
    let kinds = &world.resource::<Kinds>().all;
    (first..kinds.len()).find(|&turn| entities_with(world, kinds[turn]).next().is_some())
}

/// Every entity that has a component. A query would pass over those that are disabled.
pub fn entities_with(world: &World, component: ComponentId) -> impl Iterator<Item = Entity> {
    let archetypes = world.archetypes().iter().filter(move |it| it.contains(component));
    archetypes.flat_map(|archetype| archetype.entities()).map(|entity| entity.id())
}
