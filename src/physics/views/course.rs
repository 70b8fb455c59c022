//! Where bodies have been in the latest slice, and where they will be if nothing disturbs them.

use std::ops::RangeInclusive;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use crate::geometry::{Leg, Room, next_contact};
use crate::physics::{
    bodies::{
        components::{BodyKind, Position, Radius, Velocity},
        laws::CurrentLaws,
        path::Path,
    },
    time::clock::Clock,
};

/// Looks up bodies' [`Course`]s.
#[derive(SystemParam)]
pub struct Courses<'w, 's, K: BodyKind> {
    clock: Res<'w, Clock>,
    laws: Res<'w, CurrentLaws<K>>,
    bodies: Query<
        'w,
        's,
        (&'static Path<K>, (&'static Position, &'static Velocity, &'static Radius, &'static K)),
    >,
}

impl<K: BodyKind> Courses<'_, '_, K> {
    /// A body's course. One that is new, or has been written to, has none until it next moves.
    pub fn get(&self, body: Entity) -> Option<Course> {
        let (path, components @ (.., &kind)) = self.bodies.get(body).ok()?;
        let room = self.laws.room(kind, path.radius);
        let now = self.clock.now();
        let course = Course { leg: path.leg, radius: path.radius, room, now };
        let mut times_shown = [Some(now), self.clock.shown_hit].into_iter().flatten();
        times_shown.any(|time| path.agrees_with(components, time, |_| room)).then_some(course)
    }

    /// As [`Courses::get`], but for a body that has no course yet, computes one from its components.
    #[cfg(feature = "commands")]
    pub(crate) fn get_or_foresee(&self, body: Entity) -> Option<Course> {
        self.get(body).or_else(|| {
            let (_, components @ (.., &kind)) = self.bodies.get(body).ok()?;
            let now = self.clock.now();
            let Path { leg, radius, .. } = Path::new(components, now, &self.laws).ok()?;
            Some(Course { leg, radius, room: self.laws.room(kind, radius), now })
        })
    }
}

/// A body's motion, bounces included. It holds from the start of the latest slice, or from the body's
/// last change since then.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    leg: Leg,
    radius: f64,
    room: Room,
    /// When it was looked up.
    now: f64,
}

impl Course {
    /// Its centre at a game time.
    pub fn position_at(&self, time: f64) -> DVec2 {
        self.leg.advanced_to(time, self.room).at(time)
    }

    /// Its velocity at a game time.
    pub fn velocity_at(&self, time: f64) -> DVec2 {
        self.leg.advanced_to(time, self.room).velocity
    }

    /// When it next touches `other`, if that is before either bounces. For two that already touch, that is now.
    /// It takes both for circles.
    pub fn meets(&self, other: &Self) -> Option<f64> {
        let now = self.now.max(other.now);
        let [ours, theirs] = [self, other].map(|course| course.leg.advanced_to(now, course.room));
        next_contact(&ours, &theirs, self.radius + other.radius, now)
    }

    /// The straight pieces that its centre covers in a span of game time, each as its two ends.
    pub fn segments(self, span: RangeInclusive<f64>) -> impl Iterator<Item = [DVec2; 2]> {
        let (from, until) = span.into_inner();
        let first = (from, self.leg.advanced_to(from, self.room));
        let next = move |&(_, leg): &(f64, Leg)| {
            (leg.end <= until).then(|| (leg.end, leg.next(self.room)))
        };
        std::iter::successors(Some(first), next)
            .map(move |(from, leg)| [leg.at(from), leg.at(leg.end.min(until))])
    }
}
