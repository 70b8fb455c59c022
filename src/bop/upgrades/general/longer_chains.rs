//! Longer chains: a chain reaches further, and runs on through boulders that take two hits.

use crate::bop::upgrades::rows::{Effect, UpgradeRow};

pub const ROW: UpgradeRow = UpgradeRow {
    name: "Longer chains",
    text: "A broken boulder bursts wider, and hits twice",
    effect: Effect::Perk("A broken boulder bursts wider still"),
    equip: |arsenal, copies| {
        arsenal.chain_radius += WIDENING * f64::from(copies);
        arsenal.chain_force = 2;
    },
};

const WIDENING: f64 = 36.0;
