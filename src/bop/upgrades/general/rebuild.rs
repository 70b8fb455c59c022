//! Rebuild: every lost bunker stands again. It acts as it is taken, in `levels/level_end.rs`.

use crate::bop::upgrades::rows::{Effect, UpgradeRow};

pub const ROW: UpgradeRow =
    UpgradeRow::new("Rebuild", "Every lost bunker stands again", Effect::RebuildBunkers);
