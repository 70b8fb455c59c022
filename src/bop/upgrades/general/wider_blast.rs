//! Wider blast: missiles burst wider.

use crate::bop::upgrades::rows::{Effect, UpgradeRow};

const STEP: f64 = 0.12;

pub const ROW: UpgradeRow = UpgradeRow {
    name: "Wider blast",
    text: "Blast radius",
    effect: Effect::Boost(STEP),
    equip: |arsenal, copies| arsenal.blast_radius *= 1.0 + f64::from(copies) * STEP,
};
