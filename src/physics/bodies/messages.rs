//! What the core reports.

use bevy::{math::DVec2, prelude::*};

use super::components::{BodyId, BodyKind};

/// Two bodies began to touch. Contacts come in time order, and at one instant hits come first, then
/// meals, and then bounces.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<K: BodyKind> {
    /// When, in game seconds.
    pub time: f64,
    /// The two bodies: the eater first, or else the lower [`BodyId`].
    pub entities: [Entity; 2],
    /// Their kinds, in the same order.
    pub kinds: [K; 2],
    /// Where their centres were.
    pub centres: [DVec2; 2],
    /// Their velocities just before.
    pub velocities: [DVec2; 2],
    /// Their radii just before.
    pub radii: [f64; 2],
    /// Where they touched.
    pub at: DVec2,
    /// The unit vector across the touch, from the first towards the second.
    pub normal: DVec2,
    /// For a meal, what was eaten.
    pub meal: Option<Meal>,
    /// For a bounce, or as two come to rest on each other, the size of the change in each one's momentum.
    pub impulse: Option<f64>,
}

impl<K: BodyKind> Contact<K> {
    /// Whether it is a [hit](super::Encounter::Hit), and so neither a meal nor a bounce.
    pub fn is_hit(&self) -> bool {
        self.meal.is_none() && self.impulse.is_none()
    }

    /// This contact, ordered so that the first body's kind satisfies `wanted`. None if neither body's does.
    pub fn with_first(self, wanted: impl Fn(K) -> bool) -> Option<Self> {
        let contact = if wanted(self.kinds[0]) { self } else { self.reversed() };
        wanted(contact.kinds[0]).then_some(contact)
    }

    pub(in crate::physics) fn reversed(mut self) -> Self {
        self.entities.reverse();
        self.kinds.reverse();
        self.centres.reverse();
        self.velocities.reverse();
        self.radii.reverse();
        Self { normal: -self.normal, ..self }
    }
}

/// A body flew into a wall, under [laws that report it](super::laws::Laws::with_wall_contacts). One that is
/// already against a wall, and is pushed into it, turns round unreported.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WallContact<K: BodyKind> {
    /// When, in game seconds.
    pub time: f64,
    /// Which body it was.
    pub entity: Entity,
    /// Its kind.
    pub kind: K,
    /// Where its centre was.
    pub centre: DVec2,
    /// Its velocity just before.
    pub velocity: DVec2,
    /// The unit vector of the push that it got. In a corner that is of both walls together.
    pub normal: DVec2,
}

/// Two bodies that [hit](super::Encounter::Hit) each other, or rested on each other, have stopped touching. Each hit has one, unless a
/// reset or a restore comes between. They come in time order, so `time` places them among the [`Contact`]s.
///
/// It also comes when one of the two is eaten, despawned, disabled, set aside or given a kind that the other
/// does not hit. So an entity may no longer exist. If the game did that between ticks, it comes in the next tick,
/// with the time at which that began. For bodies at rest it may wait for the next solve.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parting<K: BodyKind> {
    /// When, in game seconds.
    pub time: f64,
    /// The two bodies, the lower [`BodyId`] first.
    pub entities: [Entity; 2],
    /// Their kinds when they hit, in the same order.
    pub kinds: [K; 2],
}

impl<K: BodyKind> Parting<K> {
    /// This parting, ordered so that the first body's kind satisfies `wanted`. None if neither body's does.
    pub fn with_first(mut self, wanted: impl Fn(K) -> bool) -> Option<Self> {
        if !wanted(self.kinds[0]) {
            self.entities.reverse();
            self.kinds.reverse();
        }
        wanted(self.kinds[0]).then_some(self)
    }
}

/// One body ate another.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Meal {
    /// When, in game seconds.
    pub time: f64,
    /// Who ate.
    pub eater: BodyId,
    /// Who was eaten.
    pub eaten: BodyId,
    /// The eater's mass after the meal.
    pub mass: f64,
    /// The eaten body's mass.
    pub eaten_mass: f64,
    /// Where the eaten body's centre was.
    pub at: DVec2,
}

/// Two bodies passed through each other between two sampled ticks. See [`Detection`](super::Detection).
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NearMiss {
    /// Where they would have touched.
    pub at: DVec2,
}
