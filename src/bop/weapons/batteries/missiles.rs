//! The first battery: a missile flies to the aim, and bursts there.

use super::BatteryRow;
use crate::bop::run::arsenal::Arsenal;

pub const ROW: BatteryRow = BatteryRow {
    name: "Missiles",
    text: "A missile bursts wide, where you aimed. One can stop a whole meal",
    hint: "Shoot ahead of a boulder to burst it",
    feat: None,
    arsenal: Arsenal::MISSILES,
    has_no_use_for: &[],
    shot_ends_at: |_, _, _, target| target,
};
