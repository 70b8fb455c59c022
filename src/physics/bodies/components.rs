//! What a body is made of.

use bevy::{math::DVec2, prelude::*};

/// The quadtree holds `f32`s, which must stay finite.
pub(in crate::physics) const MAX_MAGNITUDE: f64 = 1e30;

/// A body's centre at the end of the latest tick. It is never relative to a parent entity.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut, Reflect)]
#[reflect(Component, Default, no_auto_register)]
pub struct Position(pub DVec2);

impl Position {
    /// What a body gets that is spawned with none. It equals zero, and its signs tell it from a zero that a game wrote.
    pub(in crate::physics) const UNPLACED: Self = Self(DVec2::splat(-0.0));

    pub(in crate::physics) fn is_unplaced(self) -> bool {
        self == Self::UNPLACED && self.is_negative_bitmask() == 0b11
    }
}

/// A body's velocity at the end of the latest tick, in units a game second.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut, Reflect)]
#[reflect(Component, Default, no_auto_register)]
pub struct Velocity(pub DVec2);

impl Velocity {
    /// What takes a body from one place to another in so many seconds. A written [`Position`] is a jump, which
    /// passes through whatever lies between. So to move a paddle to the pointer, give it this for one tick.
    pub fn to_reach(goal: DVec2, from: Position, seconds: f64) -> Self {
        Self((goal - from.0) / seconds)
    }
}

/// The radius of a body's disc. The core changes it only after a meal.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut, Reflect)]
#[reflect(Component, Default, no_auto_register)]
pub struct Radius(pub f64);

impl Radius {
    pub(in crate::physics) fn is_valid(self) -> bool {
        (0.0..MAX_MAGNITUDE).contains(&self.0)
    }
}

/// Decides who eats whom, the radius after a meal, and how a bounce is shared. For a bumper that no bounce can
/// move, use `f64::INFINITY`. Such a body cannot take part in a meal, and two of them pass through each other.
///
/// A body that has none at its first tick gets one from its radius, by the laws' [growth](super::Growth). That mass is
/// recomputed whenever the game writes the radius, unless the game has written a mass that does not match the radius.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut, Reflect)]
#[reflect(Component, Default, no_auto_register)]
pub struct Mass(pub f64);

impl Mass {
    pub(in crate::physics) fn is_valid(self) -> bool {
        (0.0..MAX_MAGNITUDE).contains(&self.0)
    }

    pub(in crate::physics) fn can_bounce(self) -> bool {
        self.is_valid() || self.0 == f64::INFINITY
    }
}

/// A component that makes its entity a body, and tells the [`Laws`](super::Laws) what sort it is.
///
/// Any small component will do, usually an enum.
pub trait BodyKind: Component + Copy + PartialEq {}

impl<K: Component + Copy + PartialEq> BodyKind for K {}

/// A body's number within its game. Ties are broken by it, never by entity or query order.
///
/// At its first tick, a body that has none or has another's is given the next free number, in order of
/// spawning. So a clone gets a number of its own.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect)]
#[component(clone_behavior = Ignore)]
#[reflect(Component, no_auto_register)]
pub struct BodyId(pub u32);

/// Marks a body that cannot be played, and says why. It neither moves nor touches, and the rest go on.
///
/// The core logs it once, and removes this component when the game has fixed the cause.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Reflect)]
#[reflect(Component, no_auto_register)]
#[non_exhaustive]
pub enum SetAside {
    /// Its radius or mass is negative, or one of its numbers is not finite or is past 10³⁰. A mass is
    /// looked at only when a meal or a bounce needs it.
    #[error("its radius or mass is negative, or one of its numbers is not finite or is past 1e30")]
    InvalidNumber,
    /// It has an infinite mass, and has met a meal.
    #[error("its mass is infinite, so it cannot eat or be eaten")]
    InfiniteMeal,
    /// It would bounce more often than the [laws allow](super::Laws::with_bounce_limit).
    #[error("it is so fast that it would bounce between two walls more often than the laws allow")]
    TooFast,
    /// Its elastic bounces off other bodies have passed that limit, as in a row that is wedged between two walls.
    /// The game must remove this component itself, once it has made room.
    #[error("it is jammed, and has bounced off other bodies more often than the laws allow")]
    Jammed,
}

/// The query filter for the bodies that move and touch.
pub(in crate::physics) type InPlay<K> = (With<K>, Without<SetAside>);
