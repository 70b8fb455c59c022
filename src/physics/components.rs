//! What a body is made of.

use bevy::{math::DVec2, prelude::*};

use crate::geometry::{Leg, Room};

/// The quadtree holds `f32`s, which must stay finite.
pub(super) const MAX_MAGNITUDE: f64 = 1e30;

/// A body's centre at the end of the latest tick.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct Position(pub DVec2);

/// A body's velocity at the end of the latest tick, in units a game second.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct Velocity(pub DVec2);

/// The radius of a body's disc. The core changes it only after a meal.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct Radius(pub f64);

impl Radius {
    pub(super) fn is_valid(self) -> bool {
        (0.0..MAX_MAGNITUDE).contains(&self.0)
    }
}

/// Decides who eats whom, and the radius after a meal.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct Mass(pub f64);

/// A component that makes its entity a body, and tells the [`Laws`](super::Laws) what sort it is.
///
/// Any small component will do, usually an enum.
pub trait BodyKind: Component + Copy + PartialEq {}

impl<K: Component + Copy + PartialEq> BodyKind for K {}

/// A body's number within its game. Ties are broken by it, never by entity or query order.
///
/// A body that is spawned without one is given the next free number.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub u32);

/// The core's cache of a body's motion. Reckoning every position from one straight leg, and not from
/// the tick before, is what gives the same bits at any tick length.
///
/// It is thrown away as soon as the public components disagree with it.
#[derive(Component, Clone, Copy)]
pub(super) struct Path<K: BodyKind> {
    /// The first leg of the latest slice, or the one since a meal. Later legs follow from it.
    pub leg: Leg,
    /// The radius that the leg was worked out for.
    pub radius: f64,
    /// The kind that the leg was worked out for; none until the body's first tick.
    pub kind: Option<K>,
}

impl<K: BodyKind> Default for Path<K> {
    fn default() -> Self {
        Self { leg: Leg::default(), radius: 0.0, kind: None }
    }
}

impl<K: BodyKind> Path<K> {
    /// Whether a body's components at `time` are still what the core wrote from this path.
    ///
    /// Change ticks cannot tell, since the core itself writes every position in every tick.
    #[inline(always)]
    pub fn agrees_with(
        &self,
        (position, velocity, radius, kind): (&Position, &Velocity, &Radius, &K),
        time: f64,
        room_for: impl FnOnce(f64) -> Room,
    ) -> bool {
        // By bits and with one branch, since this runs for every body in every tick.
        let shows = |leg: &Leg| {
            let radii = self.radius.to_bits() ^ radius.to_bits();
            unlike_bits(leg.at(time), position.0) | unlike_bits(leg.velocity, velocity.0) | radii
                == 0
        };
        // A leg is ahead of its time once another kind has set the clock back.
        (self.kind == Some(*kind)) & (self.leg.start <= time)
            && if self.leg.end > time {
                shows(&self.leg)
            } else {
                shows(&self.leg.advanced_to(time, room_for(self.radius)))
            }
    }
}

/// Zero only if the two are the very same.
#[inline(always)]
pub(super) fn unlike_bits(a: DVec2, b: DVec2) -> u64 {
    (a.x.to_bits() ^ b.x.to_bits()) | (a.y.to_bits() ^ b.y.to_bits())
}

/// Replaces the motion that the core `wrote` earlier in a slice, but keeps what a game has written since.
pub(super) fn correct_motion(
    (position, velocity): (&mut Position, &mut Velocity),
    wrote: (DVec2, DVec2),
    corrected: (DVec2, DVec2),
) {
    if position.0 == wrote.0 {
        position.0 = corrected.0;
    }
    if velocity.0 == wrote.1 {
        velocity.0 = corrected.1;
    }
}
