//! Bullseye: a direct hit counts triple. `weapons/hits.rs` plays the hit.

use crate::bop::{
    Build,
    upgrades::rows::{Effect, UpgradeRow},
};

pub const ROW: UpgradeRow = UpgradeRow {
    name: "Bullseye",
    text: "A direct hit counts triple",
    effect: Effect::Trick(Build::Marksman, "A direct hit counts fourfold"),
    equip: |arsenal, copies| arsenal.force = 2 + copies,
};
