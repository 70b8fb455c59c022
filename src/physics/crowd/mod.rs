//! The slice's bodies, packed for the random access that contacts need, with their quadtree.

pub(super) mod parallel;

use bevy::{math::DVec2, prelude::*};

use super::{
    components::{BodyId, BodyKind},
    laws::Laws,
    messages::Contact,
};
use crate::geometry::{Aabb, Frame, Leg, Quadtree, Room, first_contact};

/// A body's place in the [`Crowd`] and its id in the tree. It holds for one slice.
pub(super) type Slot = u32;

/// What finding a contact needs to know of a body.
#[derive(Clone, Copy)]
pub(super) struct Member<K> {
    pub leg: Leg,
    pub radius: f64,
    pub entity: Entity,
    pub id: BodyId,
    pub kind: K,
    pub gone: bool,
    /// The round that last changed it. Contacts found before that round are void.
    pub changed_in: u16,
}

impl<K: BodyKind> Member<K> {
    #[inline]
    pub fn room(&self, laws: &Laws<K>) -> Room {
        laws.room(self.kind, self.radius)
    }

    #[inline(always)]
    pub fn leg_at(&self, time: f64, laws: &Laws<K>) -> Leg {
        if self.leg.end > time {
            return self.leg;
        }
        self.leg.advanced_to(time, self.room(laws))
    }

    pub fn position_at(&self, time: f64, laws: &Laws<K>) -> DVec2 {
        self.leg_at(time, laws).at(time)
    }

    /// Its position and velocity.
    pub fn motion_at(&self, time: f64, laws: &Laws<K>) -> (DVec2, DVec2) {
        let leg = self.leg_at(time, laws);
        (leg.at(time), leg.velocity)
    }

    #[inline(always)]
    pub fn swept_box(&self, from: f64, until: f64, laws: &Laws<K>, frame: Frame) -> Aabb {
        if self.leg.end > until {
            self.leg.straight_box(self.radius, from, until, frame)
        } else {
            self.leg.swept_box(self.radius, from, until, self.room(laws), frame)
        }
    }

    /// Whether even a slice of no length would put the two forward at `time`.
    #[inline(never)]
    pub fn is_beside(&self, other: &Self, time: f64, laws: &Laws<K>) -> bool {
        let [ours, theirs] = [self, other].map(|it| it.swept_box(time, time, laws, default()));
        ours.overlaps(theirs)
    }

    /// The first contact on the legs that the two bodies run between `from` and `until`.
    #[inline(always)]
    pub fn swept_contact(
        &self,
        other: &Self,
        from: f64,
        until: f64,
        laws: &Laws<K>,
    ) -> Option<f64> {
        if (self.leg.end > until) & (other.leg.end > until) {
            first_contact(&self.leg, &other.leg, self.radius + other.radius)
                .filter(|&time| time <= until)
        } else {
            self.contact_with_bounces(other, from, until, laws)
        }
    }

    #[inline(never)]
    fn contact_with_bounces(
        &self,
        other: &Self,
        from: f64,
        until: f64,
        laws: &Laws<K>,
    ) -> Option<f64> {
        let (mut ours, mut theirs) = (self.leg_at(from, laws), other.leg_at(from, laws));
        loop {
            if let Some(time) = first_contact(&ours, &theirs, self.radius + other.radius) {
                return (time <= until).then_some(time);
            }
            let bounce = ours.end.min(theirs.end);
            if bounce > until {
                return None;
            }
            if ours.end == bounce {
                ours = ours.advanced_to(bounce, self.room(laws));
            }
            if theirs.end == bounce {
                theirs = theirs.advanced_to(bounce, other.room(laws));
            }
        }
    }

    pub fn touches_at(&self, other: &Self, time: f64, laws: &Laws<K>) -> bool {
        let reach = self.radius + other.radius;
        self.position_at(time, laws).distance_squared(other.position_at(time, laws))
            <= reach * reach
    }

    /// The message for its touching `other` at `time`.
    pub fn contact(&self, other: &Self, time: f64, laws: &Laws<K>) -> Contact<K> {
        let centres = [self, other].map(|member| member.position_at(time, laws));
        // Two points have no rims to go by.
        let share = self.radius / (self.radius + other.radius).max(f64::MIN_POSITIVE);
        Contact {
            time,
            entities: [self.entity, other.entity],
            kinds: [self.kind, other.kind],
            centres,
            at: centres[0].lerp(centres[1], share),
            meal: None,
        }
    }
}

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
    pub(super) tree: Quadtree,
    pub(super) bodies: usize,
    pub(super) pairs_tested: usize,
}

impl BroadPhase {
    /// The bounds of every node of the quadtree. Those around a crowd that moves as one move with it,
    /// and are given as the slice began.
    pub fn node_bounds(&self) -> impl Iterator<Item = Aabb> {
        self.tree.node_bounds()
    }

    /// How many bodies the slice began with.
    pub fn bodies(&self) -> usize {
        self.bodies
    }

    /// How many pairs the quadtree put forward for the exact test.
    pub fn pairs_tested(&self) -> usize {
        self.pairs_tested
    }
}
