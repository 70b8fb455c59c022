//! Hunger: boulders make meals that their courses would not.

use bevy::prelude::*;

use super::RuleRow;
use crate::{
    bop::{
        Kind,
        boulders::{
            row,
            rows::Entry,
            steering::{Drift, Led, OwnVelocity, nearest_centre},
        },
        field::Field,
        tuning::ACTIVE_HEIGHT,
    },
    physics::{Found, Mass, Position, SpatialQuery},
};

pub const ROW: RuleRow = RuleRow {
    // More meals alone would be a gift to a build that lives on them.
    heaviness: 0.22,
    ..RuleRow::new("Hunger", "Boulders are well fed, and each edges towards a smaller one")
};

const HUNGER_REACH: f64 = 160.0;
/// How fast it edges, as a share of its speed of fall.
const APPETITE: f64 = 0.05;

pub(crate) fn edge_closer(
    field: Res<Field>,
    mut boulders: Query<(&Kind, &Position, &Mass, &OwnVelocity, &mut Drift), Without<Led>>,
    space: SpatialQuery<Kind>,
    prey: Query<&Mass, (With<Drift>, Without<Led>)>,
) {
    for (&kind, &Position(at), mass, velocity, mut drift) in &mut boulders {
        // A rebound would turn the drift round with the rest of the velocity.
        if at.y > field.y(ACTIVE_HEIGHT) || row(kind).entry == Entry::Rebounding {
            continue;
        }
        let is_smaller =
            |other: Found<Kind>| prey.get(other.entity).is_ok_and(|theirs| theirs.0 < mass.0);
        if let Some(other) = nearest_centre(&space, at, HUNGER_REACH, is_smaller) {
            drift.0 += (other.position - at).normalize_or_zero() * APPETITE * velocity.y.abs();
        }
    }
}
