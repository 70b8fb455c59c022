//! Keeps each kind's things apart, and finds all its bodies.

use std::marker::PhantomData;

use bevy::{
    ecs::{archetype::Archetype, component::ComponentId},
    prelude::*,
};

use super::components::BodyKind;

/// A resource that holds a separate `T` for each kind `K`.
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

/// Every entity that has a `C`. A query would pass over those that are disabled.
pub fn entities_with<C: Component>(world: &World) -> impl Iterator<Item = Entity> {
    world.component_id::<C>().into_iter().flat_map(|id| entities_with_id(world, id))
}

pub fn entities_with_id(world: &World, component: ComponentId) -> impl Iterator<Item = Entity> {
    archetypes_with(world, component).flat_map(Archetype::entities).map(|entity| entity.id())
}

pub fn archetypes_with(world: &World, component: ComponentId) -> impl Iterator<Item = &Archetype> {
    world.archetypes().iter().filter(move |archetype| archetype.contains(component))
}
