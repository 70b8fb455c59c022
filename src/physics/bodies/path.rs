//! The core's private record of how a body moves.

use bevy::{math::DVec2, prelude::*};

use super::{
    components::{BodyKind, MAX_MAGNITUDE, Position, Radius, SetAside, Velocity},
    laws::Laws,
};
use crate::geometry::{Leg, Room};

/// The core's cache of a body's motion. Each position is computed from the current leg, not from the previous
/// tick, so results are bit-identical at any tick length.
///
/// It is thrown away as soon as the public components disagree with it.
#[derive(Component, Clone, Copy)]
pub(in crate::physics) struct Path<K: BodyKind> {
    /// The first leg of the latest slice, or the one since a contact changed it. Later legs follow from it.
    pub leg: Leg,
    /// The radius that the leg was worked out for.
    pub radius: f64,
    /// The kind that the leg was worked out for; none while the body is not in play.
    pub kind: Option<K>,
    /// These two outlast a write to the body.
    pub state: State,
    pub bounces: Bounces,
}

impl<K: BodyKind> Default for Path<K> {
    fn default() -> Self {
        Self { leg: default(), radius: 0.0, kind: None, state: default(), bounces: default() }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::physics) enum State {
    #[default]
    Flying,
    /// `resting` keeps it out of its neighbours.
    Resting,
    Flat,
    /// It has been eaten, or has otherwise left play. Only the crowd's copy of a body is ever so.
    Gone,
}

/// How a body has lately bounced off others. It is packed, so that a path stays within one cache line.
#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
pub(in crate::physics) struct Bounces {
    /// How many it has had in the period whose number ends in this byte.
    pub count: u32,
    pub period: u8,
    /// How many it has had with no whole period between two of them.
    pub streak: u8,
}

impl<K: BodyKind> Path<K> {
    /// The path of a body that has these components at `time`, or why it cannot be played.
    #[inline]
    pub fn new(
        (position, velocity, radius, &kind): (&Position, &Velocity, &Radius, &K),
        time: f64,
        laws: &Laws<K>,
    ) -> Result<Self, SetAside> {
        let is_valid = (position.abs() + velocity.abs()).element_sum() < MAX_MAGNITUDE;
        if !(is_valid && radius.is_valid()) {
            return Err(SetAside::InvalidNumber);
        }
        let leg = laws.launch(kind, radius.0, position.0, velocity.0, time)?;
        Ok(Self { leg, radius: radius.0, kind: Some(kind), ..default() })
    }

    /// Recomputes the path of a body that is new or was written to. On failure the body is out of play.
    #[inline(never)]
    pub fn restart(
        &mut self,
        components: (&Position, &Velocity, &Radius, &K),
        time: f64,
        laws: &Laws<K>,
    ) -> Result<(), SetAside> {
        let radius = components.2;
        (self.kind, self.radius) = (None, if radius.is_valid() { radius.0 } else { self.radius });
        *self =
            Self { state: self.state, bounces: self.bounces, ..Self::new(components, time, laws)? };
        Ok(())
    }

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
        // Compares bit patterns, with a single branch, since this runs for every body in every tick.
        let shows = |leg: &Leg| {
            let radii = self.radius.to_bits() ^ radius.to_bits();
            differing_bits(leg.at(time), position.0)
                | differing_bits(leg.velocity, velocity.0)
                | radii
                == 0
        };
        // A leg can start after `time` if a reset or restore of another kind has set the shared clock back.
        (self.kind == Some(*kind)) & (self.leg.start <= time)
            && if self.leg.end > time {
                shows(&self.leg)
            } else {
                shows(&self.leg.advanced_to(time, room_for(self.radius)))
            }
    }

    /// Its position and velocity at `time`; none while the body is not in play.
    pub fn motion_at(&self, time: f64, laws: &Laws<K>) -> Option<(DVec2, DVec2)> {
        let room = laws.room(self.kind?, self.radius);
        let leg = self.leg.advanced_to(time, room);
        Some((leg.at(time), leg.velocity))
    }

    /// Moves the components along this path from time `from` to time `to`. A component that the game has
    /// written in the meantime is left alone.
    pub fn shift(
        &self,
        (position, velocity): (&mut Position, &mut Velocity),
        [from, to]: [f64; 2],
        laws: &Laws<K>,
    ) {
        if let (Some(wrote), Some(wanted)) = (self.motion_at(from, laws), self.motion_at(to, laws))
        {
            correct_motion((position, velocity), wrote, wanted);
        }
    }
}

/// Zero only if the two are bit-identical.
#[inline(always)]
pub(in crate::physics) fn differing_bits(a: DVec2, b: DVec2) -> u64 {
    (a.x.to_bits() ^ b.x.to_bits()) | (a.y.to_bits() ^ b.y.to_bits())
}

/// Replaces the motion that the core `wrote` earlier in a slice, but keeps what a game has written since.
pub(in crate::physics) fn correct_motion(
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
