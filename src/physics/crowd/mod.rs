//! The slice's bodies, packed for the random access that contacts need, with their quadtrees.

pub(super) mod layers;
mod member;
pub(super) mod parallel;
pub(super) mod queue;
pub(super) mod touching;

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use self::layers::Layers;
pub(super) use self::member::Member;
use super::bodies::{components::BodyKind, flat::Flat, laws::Laws, messages::Contact, path::State};
use crate::geometry::{Aabb, Frame};

/// A body's index in the [`Crowd`], which is also its id in the quadtree. It is valid for one slice.
pub(super) type Slot = u32;

#[derive(Resource)]
pub(super) struct Crowd<K: BodyKind> {
    pub members: Vec<Member<K>>,
    /// Each member's box, as the tree holds it.
    pub boxes: Vec<Aabb>,
    /// The frame of reference of `boxes`.
    pub frame: Frame,
    pub flats: Flats,
}

/// The shapes of the members that are flat. They are kept apart, so that a game with none pays nothing for them.
#[derive(Default, Deref, DerefMut)]
pub(super) struct Flats(EntityHashMap<Flat>);

impl Flats {
    /// The shape of whichever of two has one.
    #[inline(always)]
    pub fn among<K>(&self, pair: [&Member<K>; 2]) -> Option<Flat> {
        let flat = pair.into_iter().find(|member| member.state == State::Flat)?;
        self.get(&flat.entity).copied()
    }
}

impl<K: BodyKind> Default for Crowd<K> {
    fn default() -> Self {
        Self { members: Vec::new(), boxes: Vec::new(), frame: default(), flats: default() }
    }
}

impl<K: BodyKind> Crowd<K> {
    #[inline]
    pub fn member(&self, slot: Slot) -> &Member<K> {
        &self.members[slot as usize]
    }

    /// The message for two that touch at `time`.
    pub fn contact(&self, slots: [Slot; 2], time: f64, laws: &Laws<K>) -> Contact<K> {
        let [a, b] = slots.map(|slot| self.member(slot));
        a.contact(b, self.flats.among([a, b]), time, laws)
    }
}

/// The latest slice's broad phase, for a game that wants to show it.
#[derive(Resource, Default)]
pub struct BroadPhase {
    pub(super) layers: Layers,
    pub(super) bodies: usize,
    pub(super) pairs_tested: usize,
}

impl BroadPhase {
    /// The bounds of every node of the quadtree. If the bodies share a common drift, the tree is built in a
    /// frame that moves with them, and the bounds are as at the slice's start.
    pub fn node_bounds(&self) -> impl Iterator<Item = Aabb> {
        self.layers.node_bounds()
    }

    /// How many bodies the slice began with.
    pub fn bodies(&self) -> usize {
        self.bodies
    }

    /// How many candidate pairs the quadtree passed to the exact test. Pairs that ignore each other do not count.
    pub fn pairs_tested(&self) -> usize {
        self.pairs_tested
    }
}
