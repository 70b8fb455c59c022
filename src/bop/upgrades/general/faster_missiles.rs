//! Faster missiles: missiles arrive sooner.

use crate::bop::upgrades::rows::{Effect, UpgradeRow};

const STEP: f64 = 0.3;

pub const ROW: UpgradeRow = UpgradeRow {
    name: "Faster missiles",
    text: "Missile speed",
    effect: Effect::Boost(STEP),
    equip: |arsenal, copies| arsenal.missile_speed *= 1.0 + f64::from(copies) * STEP,
};
