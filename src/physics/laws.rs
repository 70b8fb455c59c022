//! Everything that differs between the modes, as data.

use bevy::{
    math::{BVec2, DVec2},
    prelude::*,
};

use super::Kind;
use crate::geometry::{Leg, Room};

/// With less play than this between two walls, a disc would bounce without end.
const LEAST_PLAY: f64 = 1.0;

#[derive(Resource, Clone, Copy)]
pub(crate) struct Laws {
    /// The walls stand at zero and at these coordinates.
    pub arena: DVec2,
    /// The axes on which a kind bounces.
    pub bounces: fn(Kind) -> BVec2,
    /// Whether a disc that pokes through a wall is moved inside.
    pub fits_inside: bool,
    pub encounter: fn(Kind, Kind) -> Encounter,
    pub detection: Detection,
    pub growth: Growth,
    /// The share of a meal's mass that the eater gains.
    pub absorb: f64,
    /// The mass past which meals add nothing.
    pub max_mass: fn(Kind) -> f64,
}

/// What comes of two kinds touching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encounter {
    Nothing,
    /// The larger eats the smaller.
    Meal,
    /// Reported for the mode's own rules to play.
    Hit,
}

/// When contacts are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detection {
    /// Along the whole path.
    Swept,
    /// At the tick's end only.
    Sampled,
    /// As `Sampled`, and each contact that this jumps over is reported.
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
}

impl Laws {
    #[inline]
    pub fn room(&self, kind: Kind, radius: f64) -> Room {
        let walled = (self.bounces)(kind);
        Room {
            min: DVec2::select(walled, DVec2::splat(radius), DVec2::NEG_INFINITY),
            max: DVec2::select(walled, self.arena - radius, DVec2::INFINITY),
        }
    }

    /// The first leg of a body that is new, or has a new size, at `time`.
    pub fn launch(
        &self,
        kind: Kind,
        radius: f64,
        mut origin: DVec2,
        mut velocity: DVec2,
        time: f64,
    ) -> Leg {
        let room = self.room(kind, radius);
        if self.fits_inside {
            let pinned = (self.arena - 2.0 * radius).cmplt(DVec2::splat(LEAST_PLAY));
            origin = DVec2::select(pinned, self.arena / 2.0, origin.max(room.min).min(room.max));
            velocity = DVec2::select(pinned, DVec2::ZERO, velocity);
        }
        Leg::new(origin, velocity, time, room).advanced_to(time, room)
    }
}
