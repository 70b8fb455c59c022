//! Free fall: a boulder keeps to its course, and goes faster and faster along it.

use bevy::prelude::*;

use super::RuleRow;
use crate::bop::{
    boulders::{
        Boulder,
        steering::{Led, OwnVelocity},
    },
    field::Field,
    tuning::TICK,
};

pub const ROW: RuleRow = RuleRow::new("Free fall", "Boulders gather speed as they fall");

/// Each thousandth of the field that it falls adds so many thousandths to its speed.
const GATHERING: f64 = 0.09;

pub(crate) fn gather_speed(
    field: Res<Field>,
    mut boulders: Query<&mut OwnVelocity, (With<Boulder>, Without<Led>)>,
) {
    for mut velocity in boulders.iter_mut().filter(|velocity| velocity.y < 0.0) {
        let fallen = -velocity.y * TICK / field.size.y;
        velocity.0 *= 1.0 + GATHERING * fallen;
    }
}
