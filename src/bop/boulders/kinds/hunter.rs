//! A boulder that chases smaller ones, and shies from blasts.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        Kind,
        blasts::Blast,
        boulders::{
            rows::{Company, Fall, KindRow, SPECIAL, debut_on},
            steering::{Drift, Homes},
        },
        field::Field,
        tick::{AddToTick, Step},
        tuning::ACTIVE_HEIGHT,
    },
    physics::{BodyId, Mass, Position, Radius},
};

pub const HUNTER: KindRow = KindRow {
    kind: Kind::Hunter,
    noun: "a hunter",
    radius: 22.5..23.0,
    max_mass: 1800.0,
    fall: Fall::Paced(0.7),
    changes_course: true,
    points: 150,
    debut: debut_on(18, "A hunter shies from blasts: hit it square, or burst its prey"),
    company: Company::Among(1, 260.0),
    trouble: 3.0,
    behaviours: |boulder| {
        boulder.insert((Hunts { reach: 340.0, pace: 110.0 }, Homes));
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

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::SumDrift, hunt);
}

fn hunt(
    field: Res<Field>,
    mut hunters: Query<(&Hunts, &Position, &Radius, &Mass, &mut Drift)>,
    prey: Query<(&BodyId, &Position, &Mass), With<Drift>>,
    blasts: Query<(&BodyId, &Position, &Radius), With<Blast>>,
) {
    for (hunts, &Position(at), radius, mass, mut drift) in
        hunters.iter_mut().filter(|(_, at, ..)| at.y < field.y(ACTIVE_HEIGHT))
    {
        let gaps = blasts
            .iter()
            .map(|(&id, centre, blast)| (centre.distance(at) - blast.0 - radius.0, id, centre.0));
        let danger =
            nearest(gaps, SHYNESS).map(|centre| (at - centre).normalize_or_zero() * FLINCH);
        let smaller = prey.iter().filter(|(.., other)| other.0 < mass.0);
        let quarry = nearest(
            smaller.map(|(&id, centre, _)| (centre.distance(at), id, centre.0)),
            hunts.reach,
        );
        drift.0 += danger
            .or(quarry.map(|centre| (centre - at).normalize_or_zero() * hunts.pace))
            .unwrap_or_default();
    }
}

/// The place with the least gap, if that is under `limit`.
fn nearest(gaps: impl Iterator<Item = (f64, BodyId, DVec2)>, limit: f64) -> Option<DVec2> {
    let within = gaps.filter(|&(gap, ..)| gap < limit);
    within.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(.., place)| place)
}
