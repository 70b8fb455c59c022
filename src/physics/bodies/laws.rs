//! What bounces, eats or hits: everything that differs between games, as data.

use std::{fmt, sync::Arc};

use bevy::{
    math::{BVec2, DVec2},
    prelude::*,
};

use super::components::{BodyKind, SetAside};
use crate::geometry::{Leg, Room};

/// A disc with less clearance than this between two walls is pinned midway, or it would bounce without end.
/// In a small arena the threshold is a tenth of the side instead.
const MIN_CLEARANCE: f64 = 1.0;

type OfKind<K, T> = Arc<dyn Fn(K) -> T + Send + Sync>;
type OfPair<K, T> = Arc<dyn Fn(K, K) -> T + Send + Sync>;

/// The laws of a game whose bodies have kinds `K`.
///
/// Its closures may capture data, but must give the same answer every time. To change an answer, call
/// [`set_laws`](crate::physics::set_laws).
#[derive(Clone)]
pub struct Laws<K> {
    encounter: OfPair<K, Encounter>,
    /// The arena's size, and its corner with the least coordinates.
    pub(in crate::physics) arena: DVec2,
    corner: DVec2,
    bounces: OfKind<K, BVec2>,
    wall_restitution: f64,
    pub(in crate::physics) has_wall_contacts: bool,
    pub(in crate::physics) bounce_limit: f64,
    fits_inside: bool,
    pub(in crate::physics) growth: Growth,
    pub(in crate::physics) absorb: f64,
    pub(in crate::physics) meal_margin: f64,
    pub(in crate::physics) has_momentum: bool,
    pub(in crate::physics) max_mass: OfKind<K, f64>,
    restitution: OfPair<K, f64>,
    pub(in crate::physics) detection: Detection,
}

impl<K> fmt::Debug for Laws<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Laws").field("arena", &self.arena).finish_non_exhaustive()
    }
}

/// The laws in force. Every cached path depends on them.
#[derive(Resource, Deref)]
pub(in crate::physics) struct CurrentLaws<K: BodyKind>(pub Laws<K>);

/// What comes of two kinds touching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encounter {
    /// They pass through each other, unreported. Packing such bodies together costs nothing extra, as long as
    /// their kinds have at most 63 distinct values.
    Nothing,
    /// The heavier eats the lighter; at equal mass, the lower id eats. The eaten body is despawned with its
    /// children, except that any body among them is detached and plays on.
    Meal,
    /// They pass through each other, and the game is told as they begin to touch, and as they
    /// [part](super::Parting).
    Hit,
    /// They rebound, with no friction, by their [`Mass`](super::Mass)es and the laws'
    /// [restitution](Laws::with_restitution). Momentum is kept.
    ///
    /// Every elastic bounce is played, up to the [limit](Laws::with_bounce_limit). Bodies that lose energy and keep
    /// meeting [come to rest](crate::physics#bodies-at-rest) on each other, and two that overlap are eased apart.
    Bounce,
}

/// When contacts are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detection {
    /// Along the whole path, so that none is missed.
    Swept,
    /// At the tick's end only, so that fast bodies jump through each other. It is for comparison.
    Sampled,
    /// As `Sampled`, with a [`NearMiss`](super::NearMiss) for each contact that sampling misses.
    SampledWithMisses,
}

/// How a body's radius follows from its mass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Growth {
    /// Radius = mass.
    #[default]
    Linear,
    /// Radius = square root of mass.
    Area,
}

impl Growth {
    /// The radius of a body of `mass`.
    pub fn radius(self, mass: f64) -> f64 {
        match self {
            Self::Linear => mass,
            Self::Area => mass.sqrt(),
        }
    }

    /// The mass of a body of `radius`.
    pub fn mass(self, radius: f64) -> f64 {
        match self {
            Self::Linear => radius,
            Self::Area => radius * radius,
        }
    }
}

impl<K: BodyKind> Laws<K> {
    /// Laws with no walls, in which `encounter` says what happens when two kinds touch. It is called with
    /// both argument orders, so it need handle only one: a hit outranks a bounce, then comes a meal, and then nothing.
    pub fn new(encounter: impl Fn(K, K) -> Encounter + Send + Sync + 'static) -> Self {
        Self {
            encounter: Arc::new(encounter),
            arena: DVec2::INFINITY,
            corner: DVec2::ZERO,
            bounces: Arc::new(|_| BVec2::FALSE),
            wall_restitution: 1.0,
            has_wall_contacts: false,
            bounce_limit: 1e6,
            fits_inside: true,
            growth: Growth::Area,
            absorb: 1.0,
            has_momentum: false,
            meal_margin: 1.0,
            max_mass: Arc::new(|_| f64::INFINITY),
            restitution: Arc::new(|_, _| 1.0),
            detection: Detection::Swept,
        }
    }

    /// Puts walls at zero and at `arena`. `bounces` gives the axes on which a kind rebounds from them.
    ///
    /// A disc that pokes through such a wall is moved inside. One with no room to move stays midway.
    pub fn with_walls(
        self,
        arena: DVec2,
        bounces: impl Fn(K) -> BVec2 + Send + Sync + 'static,
    ) -> Self {
        Self { arena, bounces: Arc::new(bounces), ..self }
    }

    /// Moves the walls, so that they run from `corner` and not from zero. Minus half the arena centres them on the origin.
    pub fn with_arena_from(self, corner: DVec2) -> Self {
        Self { corner, ..self }
    }

    /// Gives the share of its speed towards a wall with which a body leaves it, from 0 to 1. The default is 1.
    pub fn with_wall_restitution(self, restitution: f64) -> Self {
        Self { wall_restitution: share(restitution), ..self }
    }

    /// Writes a [`WallContact`](super::messages::WallContact) for each bounce off a wall.
    pub fn with_wall_contacts(self) -> Self {
        Self { has_wall_contacts: true, ..self }
    }

    /// A body that would bounce between two walls, or elastically off other bodies, more often than this is
    /// [set aside](SetAside), since every
    /// bounce is simulated. The default is a million bounces per game second.
    pub fn with_bounce_limit(self, bounces_a_second: f64) -> Self {
        Self { bounce_limit: bounces_a_second, ..self }
    }

    /// Lets a body start beyond a wall and fly in, where it would otherwise be moved inside.
    pub fn with_entry_from_outside(self) -> Self {
        Self { fits_inside: false, ..self }
    }

    /// An eater gains the fraction `absorb` of its meal's mass, and then takes its radius from `growth`. By
    /// default it gains all of it and grows by [area](Growth::Area).
    pub fn with_growth(self, growth: Growth, absorb: f64) -> Self {
        Self { growth, absorb, ..self }
    }

    /// An eater gains the momentum of the mass that it absorbs. By default, meals change no velocity.
    pub fn with_momentum(self) -> Self {
        Self { has_momentum: true, ..self }
    }

    /// A body eats only one that it outweighs this many times over, such as 1.25. Two that are more alike pass
    /// through each other, until one has grown enough.
    pub fn with_meal_margin(self, meal_margin: f64) -> Self {
        Self { meal_margin, ..self }
    }

    /// Gives each kind a mass past which meals add nothing.
    pub fn with_max_mass(self, max_mass: impl Fn(K) -> f64 + Send + Sync + 'static) -> Self {
        Self { max_mass: Arc::new(max_mass), ..self }
    }

    /// Gives the share of their closing speed with which two kinds part after a [bounce](Encounter::Bounce), from
    /// 0 to 1. The lower of its answers for the two orders counts. The default is 1, which keeps energy.
    pub fn with_restitution(
        self,
        restitution: impl Fn(K, K) -> f64 + Send + Sync + 'static,
    ) -> Self {
        Self { restitution: Arc::new(restitution), ..self }
    }

    /// Sets how contacts are detected. The default is [`Detection::Swept`].
    pub fn with_detection(self, detection: Detection) -> Self {
        Self { detection, ..self }
    }

    /// What comes of two kinds touching, whichever is named first.
    #[inline]
    pub(in crate::physics) fn encounter(&self, a: K, b: K) -> Encounter {
        let one_way = (self.encounter)(a, b);
        if a == b || one_way == Encounter::Hit {
            return one_way;
        }
        match (self.encounter)(b, a) {
            Encounter::Nothing => one_way,
            Encounter::Meal if one_way == Encounter::Bounce => one_way,
            other_way => other_way,
        }
    }

    pub(in crate::physics) fn restitution(&self, a: K, b: K) -> f64 {
        share((self.restitution)(a, b)).min(share((self.restitution)(b, a)))
    }

    /// The axes on which a kind rebounds from the walls.
    pub(in crate::physics) fn bounces(&self, kind: K) -> BVec2 {
        (self.bounces)(kind)
    }

    #[inline]
    pub(in crate::physics) fn room(&self, kind: K, radius: f64) -> Room {
        let walled = (self.bounces)(kind);
        Room {
            min: DVec2::select(walled, self.corner + radius, DVec2::NEG_INFINITY),
            max: DVec2::select(walled, self.corner + self.arena - radius, DVec2::INFINITY),
            restitution: self.wall_restitution,
        }
    }

    /// Where a body that is put at `position` starts, once the walls have moved it.
    #[cfg(feature = "commands")]
    pub(crate) fn fitted(&self, kind: K, radius: f64, position: DVec2) -> DVec2 {
        self.launch(kind, radius, position, DVec2::ZERO, 0.0).map_or(position, |leg| leg.origin)
    }

    /// The first leg of a body that is new, or has been changed, at `time`.
    #[inline]
    pub(in crate::physics) fn launch(
        &self,
        kind: K,
        radius: f64,
        mut origin: DVec2,
        velocity: DVec2,
        time: f64,
    ) -> Result<Leg, SetAside> {
        let room = self.room(kind, radius);
        if self.fits_inside {
            origin = origin.max(room.min).min(room.max);
        }
        let is_tight =
            (self.arena - 2.0 * radius).cmplt((self.arena / 10.0).min(DVec2::splat(MIN_CLEARANCE)));
        let pinned = is_tight & (self.bounces)(kind);
        let origin = DVec2::select(pinned, self.corner + self.arena / 2.0, origin);
        let velocity = DVec2::select(pinned, DVec2::ZERO, velocity);
        let top_speed = (room.max - room.min).max(DVec2::ZERO) * self.bounce_limit;
        if velocity.abs().cmpgt(top_speed).any() {
            return Err(SetAside::TooFast);
        }
        Ok(Leg::new(origin, velocity, time, room).advanced_to(time, room))
    }
}

/// Within 0 to 1. A NaN counts as 1.
fn share(number: f64) -> f64 {
    if number.is_nan() { 1.0 } else { number.clamp(0.0, 1.0) }
}
