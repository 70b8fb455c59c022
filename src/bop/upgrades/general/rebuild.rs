//! Rebuild: every lost bunker stands again, with a shield. It acts as it is taken, in `levels/level_end.rs`.

use crate::bop::upgrades::rows::{Effect, UpgradeRow};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Rebuild",
    "Every lost bunker stands again, with a shield",
    Effect::RebuildBunkers,
);
