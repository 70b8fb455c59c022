//! A boulder that chases smaller ones, and shies from blasts.

use bevy::prelude::*;

use crate::{
    bop::{
        Kind,
        boulders::{
            rows::{Company, Fall, KindRow, SPECIAL, debut_on},
            steering::{Drift, SeeksBunker, nearest_centre},
        },
        field::Field,
        tuning::ACTIVE_HEIGHT,
    },
    physics::{Found, Mass, Position, Radius, SpatialQuery},
};

pub const HUNTER: KindRow = KindRow {
    kind: Kind::Hunter,
    noun: "a hunter",
    radius: 22.5..23.0,
    max_mass: 1800.0,
    fall: Fall::Paced(0.7),
    changes_course: true,
    points: 150,
    debut: debut_on(18, "A hunter shies from blasts: burst the prey that it chases"),
    company: Company::Among(1, 260.0),
    trouble: 3.0,
    behaviours: |boulder| {
        boulder.insert((Hunts { reach: 340.0, pace: 110.0 }, SeeksBunker));
    },
    ..SPECIAL
};

/// A hunter flinches from a blast whose rim is this near, at this pace.
const SHYNESS: f64 = 55.0;
const FLINCH: f64 = 190.0;

/// Chases the nearest smaller boulder within `reach`, and shies from blasts.
#[derive(Component, Clone, Copy)]
pub struct Hunts {
    pub reach: f64,
    pub pace: f64,
}

pub(crate) fn hunt(
    field: Res<Field>,
    mut hunters: Query<(&Hunts, &Position, &Radius, &Mass, &mut Drift)>,
    space: SpatialQuery<Kind>,
    prey: Query<&Mass, With<Drift>>,
) {
    for (hunts, &Position(at), radius, mass, mut drift) in
        hunters.iter_mut().filter(|(_, at, ..)| at.y < field.y(ACTIVE_HEIGHT))
    {
        let blast = space.nearest(at, |body| body.kind == Kind::Blast);
        let danger =
            blast.filter(|blast| blast.position.distance(at) - blast.radius - radius.0 < SHYNESS);
        let is_smaller =
            |other: Found<Kind>| prey.get(other.entity).is_ok_and(|theirs| theirs.0 < mass.0);
        let quarry = nearest_centre(&space, at, hunts.reach, is_smaller);
        drift.0 += danger
            .map(|blast| (at - blast.position).normalize_or_zero() * FLINCH)
            .or(quarry.map(|quarry| (quarry.position - at).normalize_or_zero() * hunts.pace))
            .unwrap_or_default();
    }
}
