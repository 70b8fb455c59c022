//! Crosswind: it carries boulders to one side and back again, so they land where they would have.

use std::f64::consts::PI;

use bevy::prelude::*;

use super::RuleRow;
use crate::{
    bop::{
        Kind,
        boulders::{
            row,
            rows::Entry,
            steering::{Drift, Led, OwnVelocity},
        },
        field::{Field, Share},
    },
    physics::Position,
};

pub const ROW: RuleRow = RuleRow::new("Crosswind", "A wind bends each boulder's path");

/// It blows between these heights. Below them, the player can see where a boulder will land.
const GUSTY: [Share; 2] = [Share(0.35), Share(1.0)];
/// Its greatest speed, as a share of a boulder's speed of fall.
const GUST: f64 = 0.15;

pub(crate) fn blow(
    field: Res<Field>,
    mut boulders: Query<(&Kind, &Position, &OwnVelocity, &mut Drift), Without<Led>>,
) {
    let [low, high] = GUSTY.map(|share| field.y(share));
    for (&kind, position, velocity, mut drift) in &mut boulders {
        // A rebound would turn the drift round with the rest of the velocity.
        if (low..high).contains(&position.y) && row(kind).entry != Entry::Rebounding {
            drift.0.x += GUST * velocity.y * libm::cos(PI * (position.y - low) / (high - low));
        }
    }
}
