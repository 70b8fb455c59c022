//! What a body is made of.

use bevy::{math::DVec2, prelude::*};

use crate::geometry::Leg;

/// A body's centre at the end of the latest tick.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref)]
pub struct Position(pub DVec2);

/// A body's velocity at the end of the latest tick, in units a game second.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref)]
pub struct Velocity(pub DVec2);

/// The radius of a body's disc.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref)]
pub struct Radius(pub f64);

/// Decides who eats whom, and the radius after a meal.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref)]
pub struct Mass(pub f64);

/// What a body is. Each mode's laws say which kinds bounce, eat and hit.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A body of the eater simulation.
    #[default]
    Dot,
    /// A boulder that only falls.
    Plain,
    /// A boulder that breaks up on the way down.
    Splitter,
    /// A splitter's piece, while it parts from the others.
    Shard,
    /// A small, fast boulder.
    Comet,
    /// A boulder that rebounds off the side walls.
    Bouncer,
    /// A slow giant that grows on the shower around it.
    Glutton,
    /// The player's shot, on its way.
    Missile,
    /// An explosion in the sky.
    Blast,
}

/// A body's number within its game. Ties are broken by it, never by entity or query order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[require(Position, Velocity, Radius, Mass, Kind, Path)]
pub struct BodyId(pub u32);

/// The leg that a body began the tick on, or its latest meal. Its later legs follow from that one.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Path(pub Leg);

impl Path {
    /// Makes the next tick set out afresh from the body's [`Position`], [`Velocity`] and [`Radius`].
    pub fn restart(&mut self) {
        *self = Self::default();
    }

    pub(super) fn is_unstarted(&self) -> bool {
        self.0.start == f64::INFINITY
    }
}

impl Default for Path {
    fn default() -> Self {
        Self(Leg { start: f64::INFINITY, ..default() })
    }
}
