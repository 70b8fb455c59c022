//! Longer chains: destroyed boulders burst wider.

use crate::bop::upgrades::rows::{Effect, UpgradeRow};

const STEP: f64 = 0.15;

pub const ROW: UpgradeRow = UpgradeRow {
    name: "Longer chains",
    text: "Chain reach",
    effect: Effect::Boost(STEP),
    equip: |arsenal, copies| arsenal.chain_radius *= 1.0 + f64::from(copies) * STEP,
};
