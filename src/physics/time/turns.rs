//! Several kinds in one world. Their bodies never meet, so they take turns to play each stretch of time.

use bevy::{ecs::component::ComponentId, prelude::*};

use crate::physics::bodies::{by_kind::archetypes_with, components::BodyKind};

/// The kind of each [`PhysicsPlugin`](crate::physics::PhysicsPlugin) in the world.
#[derive(Resource, Default)]
pub struct Kinds {
    pub all: Vec<ComponentId>,
    /// Which of them the [`Physics`](crate::physics::Physics) schedule is playing.
    pub turn: usize,
    /// For each, whether its latest turn left bodies touching. It then gets another even with no bodies, to part them.
    pub has_touches: Vec<bool>,
    /// For each, what takes back a run of the schedule that was left unfinished.
    pub take_back: Vec<fn(&mut World)>,
    pub straggler: Option<Straggler>,
}

/// A kind that has been stopped short of the clock.
#[derive(Clone, Copy)]
pub struct Straggler {
    pub turn: usize,
    /// How far it has got, and how far the kinds after it have.
    pub time: f64,
    pub others: f64,
}

/// Adds a kind, and returns the condition that it is that kind's turn.
pub fn register<K: BodyKind>(
    world: &mut World,
    take_back: fn(&mut World),
) -> impl Fn(Res<Kinds>) -> bool + use<K> {
    let kind = world.register_component::<K>();
    let mut kinds = world.get_resource_or_init::<Kinds>();
    let turn = kinds.all.len();
    kinds.all.push(kind);
    kinds.has_touches.push(false);
    kinds.take_back.push(take_back);
    move |kinds| kinds.turn == turn
}

/// The first turn, from `first` on, of a kind that has anything to play.
pub fn next_turn(world: &World, first: usize) -> Option<usize> {
    let Kinds { all, has_touches, .. } = world.resource();
    (first..all.len()).find(|&turn| {
        has_touches[turn] || archetypes_with(world, all[turn]).any(|it| !it.is_empty())
    })
}
