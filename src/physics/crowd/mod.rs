//! A copy of the bodies, packed for the random access that contacts need, with their quadtrees.

pub(super) mod layers;
mod member;
pub(super) mod parallel;
pub(super) mod queue;
mod seats;
pub(super) mod touching;

use bevy::{ecs::entity::EntityHashMap, prelude::*};

pub(super) use self::member::Member;
use self::{layers::Layers, seats::Seats};
use super::bodies::{components::BodyKind, flat::Flat, laws::Laws, messages::Contact, path::State};
use crate::geometry::{Aabb, Frame};

/// A body's index in the [`Crowd`], which is also its id in the quadtree. It lasts as long as that tree.
pub(super) type Slot = u32;

#[derive(Resource)]
pub(super) struct Crowd<K: BodyKind> {
    pub members: Vec<Member<K>>,
    /// Each member's box, as the tree holds it.
    pub boxes: Vec<Aabb>,
    /// The frame of reference of `boxes`.
    pub frame: Frame,
    pub flats: Flats,
    /// Empty unless the tree looks beyond its first slice.
    pub seats: Seats,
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
        Self {
            members: Vec::new(),
            boxes: Vec::new(),
            frame: default(),
            flats: default(),
            seats: default(),
        }
    }
}

impl<K: BodyKind> Crowd<K> {
    #[inline]
    pub fn member(&self, slot: Slot) -> &Member<K> {
        &self.members[slot as usize]
    }

    /// Adds a body that the tree was built without. It has no box until it is searched for.
    pub fn add_late(&mut self, member: Member<K>) -> Slot {
        let slot = self.members.len() as Slot;
        self.seats.take(slot, &member);
        self.members.push(member);
        self.boxes.push(Aabb::EMPTY);
        slot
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
    /// Each kind's trees, and whose turn it is.
    pub(super) kinds: Vec<Layers>,
    pub(super) turn: usize,
    pub(super) bodies: usize,
    pub(super) pairs_tested: usize,
}

impl BroadPhase {
    /// The bounds of every node of the quadtree. If the bodies share a common drift, the tree is built in a
    /// frame that moves with them, and the bounds are as when it was built.
    pub fn node_bounds(&self) -> impl Iterator<Item = Aabb> {
        self.kinds.get(self.turn).into_iter().flat_map(Layers::node_bounds)
    }

    /// How many bodies the slice began with.
    pub fn bodies(&self) -> usize {
        self.bodies
    }

    /// How many candidate pairs the quadtree passed to the exact test when it was built, which may have been some
    /// ticks ago. Pairs that ignore each other do not count.
    pub fn pairs_tested(&self) -> usize {
        self.pairs_tested
    }

    pub(super) fn layers(&self) -> &Layers {
        &self.kinds[self.turn]
    }

    pub(super) fn layers_mut(&mut self) -> &mut Layers {
        &mut self.kinds[self.turn]
    }
}
