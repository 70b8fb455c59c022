//! The tick's bodies, packed for the random access that contacts need, with their quadtree.

use bevy::{math::DVec2, prelude::*};

use super::{BodyId, Kind, Laws};
use crate::geometry::{Aabb, Leg, Quadtree, Room, first_contact};

/// A body's place in the [`Crowd`] and its id in the tree. It holds for one run of the schedule.
pub(crate) type Slot = u32;

/// What finding a contact needs to know of a body.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub leg: Leg,
    pub radius: f64,
    pub entity: Entity,
    pub id: BodyId,
    pub kind: Kind,
    pub gone: bool,
    /// The round that last changed it. Contacts found before that round are void.
    pub changed_in: u16,
}

impl Member {
    pub const VACANT: Self = Self {
        leg: Leg { origin: DVec2::ZERO, velocity: DVec2::ZERO, start: 0.0, end: 0.0 },
        radius: 0.0,
        entity: Entity::PLACEHOLDER,
        id: BodyId(0),
        kind: Kind::Dot,
        gone: true,
        changed_in: 0,
    };

    #[inline]
    pub fn room(&self, laws: &Laws) -> Room {
        laws.room(self.kind, self.radius)
    }

    #[inline(always)]
    pub fn leg_at(&self, time: f64, laws: &Laws) -> Leg {
        if self.leg.end > time {
            return self.leg;
        }
        self.leg.advanced_to(time, self.room(laws))
    }

    pub fn position_at(&self, time: f64, laws: &Laws) -> DVec2 {
        self.leg_at(time, laws).at(time)
    }

    #[inline(always)]
    pub fn swept_box(&self, from: f64, until: f64, laws: &Laws) -> Aabb {
        if self.leg.end > until {
            self.leg.straight_box(self.radius, from, until)
        } else {
            self.leg.swept_box(self.radius, from, until, self.room(laws))
        }
    }

    /// The first contact on the legs that the two bodies run between `from` and `until`.
    #[inline(always)]
    pub fn swept_contact(&self, other: &Self, from: f64, until: f64, laws: &Laws) -> Option<f64> {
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
        laws: &Laws,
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

    pub fn touches_at(&self, other: &Self, time: f64, laws: &Laws) -> bool {
        let reach = self.radius + other.radius;
        self.position_at(time, laws).distance_squared(other.position_at(time, laws))
            <= reach * reach
    }
}

#[derive(Resource, Default)]
pub(crate) struct Crowd {
    pub members: Vec<Member>,
    /// Each member's box, as the tree holds it.
    pub boxes: Vec<Aabb>,
    pub tree: Quadtree,
    /// Members whose contacts must be looked for again.
    pub(super) changed: Vec<Slot>,
}

impl Crowd {
    #[inline]
    pub fn member(&self, slot: Slot) -> &Member {
        &self.members[slot as usize]
    }

    /// Takes a body out of the rest of the tick.
    pub fn withdraw(&mut self, slot: Slot) {
        self.members[slot as usize].gone = true;
    }

    /// Gives a body a new radius from `time` on, and returns the leg that it goes on with.
    pub fn resize(&mut self, slot: Slot, radius: f64, time: f64, laws: &Laws) -> Leg {
        let member = &mut self.members[slot as usize];
        let leg = member.leg_at(time, laws);
        member.radius = radius;
        member.leg = laws.launch(member.kind, radius, leg.at(time), leg.velocity, time);
        self.changed.push(slot);
        member.leg
    }
}
