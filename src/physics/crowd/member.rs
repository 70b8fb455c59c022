//! One body of the crowd, and when it touches another.

use bevy::{math::DVec2, prelude::*};

use crate::{
    geometry::{Aabb, Frame, Leg, Reach, Room, are_closing, next_contact, parting},
    physics::bodies::{
        components::{BodyId, BodyKind},
        flat::Flat,
        laws::{Detection, Laws},
        messages::Contact,
        path::{Path, State},
        rests,
    },
};

/// What finding a contact needs to know of a body.
#[derive(Clone, Copy)]
pub struct Member<K> {
    pub leg: Leg,
    pub radius: f64,
    pub entity: Entity,
    pub id: BodyId,
    pub kind: K,
    pub state: State,
    /// The round of changes that last altered it. Its forecasts from earlier rounds are stale.
    pub changed_in: u16,
}

impl<K: BodyKind> Member<K> {
    #[inline(always)]
    pub(in crate::physics) fn new(
        (entity, &id, path, &kind): (Entity, &BodyId, &Path<K>, &K),
    ) -> Self {
        let &Path { leg, radius, state, .. } = path;
        Self { leg, radius, entity, id, kind, state, changed_in: 0 }
    }

    #[inline]
    pub fn is_gone(&self) -> bool {
        self.state == State::Gone
    }

    /// The size that the overlaps of these two are judged by: the smaller circle's diameter.
    pub fn scale_with(&self, other: &Self) -> f64 {
        let radius = |it: &Self| if it.state == State::Flat { f64::INFINITY } else { it.radius };
        2.0 * radius(self).min(radius(other))
    }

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

    fn position_at(&self, time: f64, laws: &Laws<K>) -> DVec2 {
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

    /// Whether their unswept boxes overlap at `time`. If so, a shorter slice would not avoid testing the pair.
    #[inline(never)]
    pub fn boxes_overlap_at(&self, other: &Self, time: f64, laws: &Laws<K>) -> bool {
        let [ours, theirs] = [self, other].map(|it| it.swept_box(time, time, laws, default()));
        // A flat's box is mostly its size, which no slice shortens.
        ours.overlaps(theirs) || self.state == State::Flat || other.state == State::Flat
    }

    /// When the two next touch between `from` and `until`, under the laws' detection method.
    #[inline(always)]
    pub fn next_contact(
        &self,
        other: &Self,
        reach: impl Reach,
        from: f64,
        until: f64,
        laws: &Laws<K>,
    ) -> Option<f64> {
        match laws.detection {
            Detection::Swept => self.swept_contact(other, reach, from, until, laws),
            Detection::Sampled | Detection::SampledWithMisses => {
                self.touches_at(other, reach, until, laws).then_some(until)
            }
        }
    }

    /// When the two next bounce between `from` and `until`, under the laws' detection method.
    pub fn next_bounce(
        &self,
        other: &Self,
        reach: impl Reach,
        from: f64,
        until: f64,
        laws: &Laws<K>,
    ) -> Option<f64> {
        if laws.detection != Detection::Swept {
            let ((here, ours), (there, theirs)) =
                (self.motion_at(until, laws), other.motion_at(until, laws));
            let (normal, gap) = reach.way_out(there - here);
            return (gap <= 0.0 && are_closing(normal, ours, theirs) && from <= until)
                .then_some(until);
        }
        let mut leg_time = from;
        while leg_time <= until {
            let (ours, theirs) = (self.leg_at(leg_time, laws), other.leg_at(leg_time, laws));
            let (start, end) = (ours.start.max(theirs.start), ours.end.min(theirs.end));
            let (offset, velocity) =
                (theirs.at(start) - ours.at(start), theirs.velocity - ours.velocity);
            if let Some(wait) = reach.time_to_enter(offset, velocity)
                && (from..end).contains(&(start + wait))
                && self.must_bounce(
                    other,
                    reach.way_out(offset + velocity * wait),
                    [ours, theirs],
                    laws,
                )
            {
                return Some(start + wait).filter(|&time| time <= until);
            }
            leg_time = end;
        }
        None
    }

    /// Whether a touch has to be played. A gentle one between bodies at rest is left to `resting`, and an overlap
    /// between others must be handed to it.
    fn must_bounce(
        &self,
        other: &Self,
        (normal, gap): (DVec2, f64),
        legs: [Leg; 2],
        laws: &Laws<K>,
    ) -> bool {
        let ([ours, theirs], scale) = (legs.map(|leg| leg.velocity), self.scale_with(other));
        let is_closing = are_closing(normal, ours, theirs);
        if self.state == State::Flying || other.state == State::Flying {
            return is_closing || rests::is_overlap(gap, scale);
        }
        is_closing
            && (!rests::is_gentle((ours - theirs).dot(normal), scale)
                || laws.restitution(self.kind, other.kind) == 1.0)
    }

    /// Gives it a new velocity at `time`. The leg ignores walls, until the round of changes ends and replaces it.
    pub fn push(&mut self, (origin, velocity): (DVec2, DVec2), time: f64) {
        self.leg = Leg { origin, velocity, start: time, end: f64::INFINITY };
    }

    /// When two touching bodies next part between `from` and `until`, under the laws' detection method.
    pub fn next_parting(
        &self,
        other: &Self,
        reach: impl Reach,
        mut from: f64,
        until: f64,
        laws: &Laws<K>,
    ) -> Option<f64> {
        if laws.detection != Detection::Swept {
            return (!self.touches_at(other, reach, until, laws)).then_some(until);
        }
        loop {
            let (ours, theirs) = (self.leg_at(from, laws), other.leg_at(from, laws));
            let time = parting(&ours, &theirs, reach, from);
            from = ours.end.min(theirs.end);
            if time <= from || from > until {
                return (time <= until).then_some(time);
            }
        }
    }

    /// The two ids, lower first.
    pub fn pair_with(&self, other: &Self) -> [BodyId; 2] {
        [self.id.min(other.id), self.id.max(other.id)]
    }

    /// The first contact on the legs that the two bodies run between `from` and `until`.
    #[inline(always)]
    pub fn swept_contact(
        &self,
        other: &Self,
        reach: impl Reach,
        from: f64,
        until: f64,
        laws: &Laws<K>,
    ) -> Option<f64> {
        if (self.leg.end > until) & (other.leg.end > until) {
            next_contact(&self.leg, &other.leg, reach, from).filter(|&time| time <= until)
        } else {
            self.contact_with_bounces(other, reach, from, until, laws)
        }
    }

    #[inline(never)]
    fn contact_with_bounces(
        &self,
        other: &Self,
        reach: impl Reach,
        from: f64,
        until: f64,
        laws: &Laws<K>,
    ) -> Option<f64> {
        let (mut ours, mut theirs) = (self.leg_at(from, laws), other.leg_at(from, laws));
        loop {
            if let Some(time) = next_contact(&ours, &theirs, reach, from) {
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

    fn touches_at(&self, other: &Self, reach: impl Reach, time: f64, laws: &Laws<K>) -> bool {
        reach.holds(other.position_at(time, laws) - self.position_at(time, laws))
    }

    /// The unit vector towards `other`, whose centre is at `offset`, and the gap between the two. `flat` is the shape
    /// of whichever has one.
    #[inline]
    pub fn way_to(&self, other: &Self, flat: Option<Flat>, offset: DVec2) -> (DVec2, f64) {
        let reach = self.radius + other.radius;
        flat.map_or_else(|| reach.way_out(offset), |flat| flat.reach(reach).way_out(offset))
    }

    /// The message for its touching `other` at `time`.
    pub fn contact(
        &self,
        other: &Self,
        flat: Option<Flat>,
        time: f64,
        laws: &Laws<K>,
    ) -> Contact<K> {
        let ((here, ours), (there, theirs)) =
            (self.motion_at(time, laws), other.motion_at(time, laws));
        let (normal, _) = self.way_to(other, flat, there - here);
        let at = match [self.state, other.state] {
            [State::Flat, _] => there - normal * other.radius,
            [_, State::Flat] => here + normal * self.radius,
            // Avoids 0/0 when both radii are zero.
            _ => {
                here.lerp(there, self.radius / (self.radius + other.radius).max(f64::MIN_POSITIVE))
            }
        };
        Contact {
            time,
            entities: [self.entity, other.entity],
            kinds: [self.kind, other.kind],
            centres: [here, there],
            velocities: [ours, theirs],
            radii: [self.radius, other.radius],
            at,
            normal,
            meal: None,
            impulse: None,
        }
    }
}
