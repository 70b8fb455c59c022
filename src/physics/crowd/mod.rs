//! The slice's bodies, packed for the random access that contacts need, with their quadtrees.

pub(super) mod layers;
mod member;
pub(super) mod parallel;
pub(super) mod queue;

use bevy::prelude::*;

use self::layers::Layers;
pub(super) use self::member::Member;
use super::bodies::components::BodyKind;
use crate::geometry::{Aabb, Frame};

/// A body's place in the [`Crowd`] and its id in the tree. It holds for one slice.
pub(super) type Slot = u32;

#[derive(Resource)]
pub(super) struct Crowd<K: BodyKind> {
    pub members: Vec<Member<K>>,
    /// Each member's box, as the tree holds it.
    pub boxes: Vec<Aabb>,
    /// The frame that those are drawn in.
    pub frame: Frame,
}

impl<K: BodyKind> Default for Crowd<K> {
    fn default() -> Self {
        Self { members: Vec::new(), boxes: Vec::new(), frame: default() }
    }
}

impl<K: BodyKind> Crowd<K> {
    #[inline]
    pub fn member(&self, slot: Slot) -> &Member<K> {
        &self.members[slot as usize]
    }
}

/// The latest slice's search for pairs, for a game that wants to show it.
#[derive(Resource, Default)]
pub struct BroadPhase {
    pub(super) layers: Layers,
    pub(super) bodies: usize,
    pub(super) pairs_tested: usize,
}

impl BroadPhase {
    /// The bounds of every node of the quadtree. Those around a crowd that moves as one move with it,
    /// and are given as the slice began.
    pub fn node_bounds(&self) -> impl Iterator<Item = Aabb> {
        self.layers.node_bounds()
    }

    /// How many bodies the slice began with.
    pub fn bodies(&self) -> usize {
        self.bodies
    }

    /// How many pairs the quadtree put forward for the exact test. Those that ignore each other do not count.
    pub fn pairs_tested(&self) -> usize {
        self.pairs_tested
    }
}
