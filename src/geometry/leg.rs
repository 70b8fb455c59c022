//! Straight-line motion between wall bounces. Each straight piece of a path is a *leg*.

use bevy::math::DVec2;

use super::Aabb;

/// Where a disc's centre may go before it bounces. An axis without walls is infinite.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    pub min: DVec2,
    pub max: DVec2,
    /// The share of its speed towards a wall with which it leaves that wall.
    pub restitution: f64,
}

impl Room {
    /// The wall that each component of `velocity` heads for.
    #[inline]
    fn ahead(self, velocity: DVec2) -> DVec2 {
        DVec2::select(velocity.cmpgt(DVec2::ZERO), self.max, self.min)
    }

    /// When each axis reaches its wall: infinity if it does not move, and `start` if it is already past the wall.
    #[inline]
    fn arrivals(self, origin: DVec2, velocity: DVec2, start: f64) -> DVec2 {
        let wait = ((self.ahead(velocity) - origin) / velocity).max(DVec2::ZERO);
        DVec2::select(velocity.cmpeq(DVec2::ZERO), DVec2::INFINITY, wait + start)
    }
}

/// A straight run from `start` until the bounce at `end`.
///
/// Positions are computed from the leg's origin, not accumulated tick by tick, so they are bit-identical at
/// any tick length.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Leg {
    pub origin: DVec2,
    pub velocity: DVec2,
    pub start: f64,
    pub end: f64,
}

impl Leg {
    #[inline]
    pub fn new(origin: DVec2, velocity: DVec2, start: f64, room: Room) -> Self {
        Self { origin, velocity, start, end: room.arrivals(origin, velocity, start).min_element() }
    }

    #[inline]
    pub fn at(&self, time: f64) -> DVec2 {
        self.origin + self.velocity * (time - self.start)
    }

    /// The leg after the bounce. In a corner both components flip.
    #[inline(always)]
    pub fn next(&self, room: Room) -> Self {
        let arrivals = room.arrivals(self.origin, self.velocity, self.start);
        let flips = arrivals.cmple(DVec2::splat(self.end));
        Self::new(
            DVec2::select(flips, room.ahead(self.velocity), self.at(self.end)),
            DVec2::select(flips, -room.restitution * self.velocity, self.velocity),
            self.end,
            room,
        )
    }

    /// The leg under way at `time`. A bounce at exactly that time has happened.
    #[inline]
    pub fn advanced_to(mut self, time: f64, room: Room) -> Self {
        while self.end <= time {
            self = self.next(room);
        }
        self
    }

    /// The box around a disc's path from `from` until `until`, bounces included.
    pub fn swept_box(&self, radius: f64, from: f64, until: f64, room: Room, frame: Frame) -> Aabb {
        let mut leg = self.advanced_to(from, room);
        let first = frame.to_local(leg.at(from), from);
        let (mut min, mut max) = (first, first);
        while leg.end <= until {
            leg = leg.next(room);
            let bounce = frame.to_local(leg.origin, leg.start);
            (min, max) = (min.min(bounce), max.max(bounce));
        }
        let last = frame.to_local(leg.at(until), until);
        Aabb::around(min.min(last), max.max(last), radius + frame.slack)
    }

    /// As [`Leg::swept_box`], for a leg with no bounce up to `until`.
    #[inline(always)]
    pub fn straight_box(&self, radius: f64, from: f64, until: f64, frame: Frame) -> Aabb {
        let (first, last) =
            (frame.to_local(self.at(from), from), frame.to_local(self.at(until), until));
        Aabb::around(first.min(last), first.max(last), radius + frame.slack)
    }
}

/// A moving frame of reference. Contacts are the same in any frame, but swept boxes are smallest in one that
/// moves with the discs.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frame {
    velocity: DVec2,
    /// The time at which it coincides with world coordinates.
    start: f64,
    /// Padding that covers the rounding error of subtracting the frame's travel from a position.
    slack: f64,
}

impl Frame {
    pub fn new(velocity: DVec2, start: f64, end: f64) -> Self {
        let travel = velocity.abs().max_element() * (end - start);
        Self { velocity, start, slack: travel * f64::from(f32::EPSILON) }
    }

    #[inline(always)]
    fn to_local(self, point: DVec2, time: f64) -> DVec2 {
        point - self.velocity * (time - self.start)
    }
}
