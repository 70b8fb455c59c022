//! Hunger: boulders make meals that their courses would not.

use bevy::prelude::*;

use super::RuleRow;
use crate::{
    bop::{
        Kind, Rule,
        boulders::{
            row,
            rows::Entry,
            steering::{Drift, Led},
        },
        field::Field,
        tick::{AddToTick, Step},
        tuning::ACTIVE_HEIGHT,
    },
    physics::{BodyId, Mass, Position, Velocity},
};

pub const ROW: RuleRow = RuleRow {
    // More meals alone would be a gift to a build that lives on them.
    heaviness: 0.45,
    ..RuleRow::new("Hunger", "Boulders are well fed, and each edges towards a smaller one")
};

const HUNGER_REACH: f64 = 160.0;
/// How fast it edges, as a share of its speed of fall.
const APPETITE: f64 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::SumDrift, edge_closer.run_if(Rule::Hunger.is_in_force_with_no_boss()));
}

fn edge_closer(
    field: Res<Field>,
    mut boulders: Query<(&Kind, &Position, &Mass, &Velocity, &mut Drift), Without<Led>>,
    prey: Query<(&BodyId, &Position, &Mass), (With<Drift>, Without<Led>)>,
) {
    for (&kind, &Position(at), mass, velocity, mut drift) in &mut boulders {
        // A rebound would turn the drift round with the rest of the velocity.
        if at.y > field.y(ACTIVE_HEIGHT) || row(kind).entry == Entry::Rebounding {
            continue;
        }
        let smaller = prey
            .iter()
            .filter(|(_, other, theirs)| theirs.0 < mass.0 && other.distance(at) < HUNGER_REACH);
        if let Some((_, other, _)) =
            smaller.min_by_key(|&(&id, other, _)| (other.distance(at).to_bits(), id))
        {
            drift.0 += (other.0 - at).normalize_or_zero() * APPETITE * velocity.y.abs();
        }
    }
}
