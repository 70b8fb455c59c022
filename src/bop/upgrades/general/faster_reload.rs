//! Faster reload: bunkers reload sooner.

use crate::bop::upgrades::rows::{Effect, UpgradeRow};

const STEP: f64 = 0.06;

pub const ROW: UpgradeRow = UpgradeRow {
    name: "Faster reload",
    text: "Reload rate",
    effect: Effect::Boost(STEP),
    equip: |arsenal, copies| arsenal.reload_rate *= 1.0 + f64::from(copies) * STEP,
};
