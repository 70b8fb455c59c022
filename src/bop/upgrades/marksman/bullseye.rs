//! Bullseye: a direct hit counts double. `weapons/hits.rs` plays the hit.

use crate::bop::{
    Build,
    upgrades::rows::{Effect, UpgradeRow},
};

pub const ROW: UpgradeRow = UpgradeRow {
    name: "Bullseye",
    text: "A direct hit counts double",
    effect: Effect::Trick(Build::Marksman, "A direct hit counts triple"),
    equip: |arsenal, copies| arsenal.force = 1 + copies,
};
