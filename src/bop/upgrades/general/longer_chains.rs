//! Longer chains: a chain grows as it goes.

use crate::bop::upgrades::rows::{Effect, UpgradeRow};

pub const ROW: UpgradeRow = UpgradeRow {
    name: "Longer chains",
    text: "Each link of a chain bursts wider than the last",
    effect: Effect::Perk("Links grow twice as much"),
    equip: |arsenal, copies| arsenal.chain_growth = GROWTH * f64::from(copies),
};

const GROWTH: f64 = 9.0;
