//! What the core reports.

use bevy::{math::DVec2, prelude::*};

use super::components::{BodyId, BodyKind};

/// Two bodies began to touch. Contacts come in time order, and at one instant hits come before meals.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<K: BodyKind> {
    /// When, in game seconds.
    pub time: f64,
    /// The two bodies: the eater first, or for a hit the lower [`BodyId`].
    pub entities: [Entity; 2],
    /// Their kinds, in the same order.
    pub kinds: [K; 2],
    /// Where their centres were.
    pub centres: [DVec2; 2],
    /// Where they touched.
    pub at: DVec2,
    /// What was eaten; none for a hit.
    pub meal: Option<Meal>,
}

impl<K: BodyKind> Contact<K> {
    /// This contact, ordered so that the first body's kind satisfies `wanted`. None if neither body's does.
    pub fn with_first(mut self, wanted: impl Fn(K) -> bool) -> Option<Self> {
        if !wanted(self.kinds[0]) {
            self.entities.reverse();
            self.kinds.reverse();
            self.centres.reverse();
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
