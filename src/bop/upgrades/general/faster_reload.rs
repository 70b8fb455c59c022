//! Faster reload: a bunker does not stay empty for long.

use crate::bop::upgrades::rows::{Effect, UpgradeRow};

pub const ROW: UpgradeRow = UpgradeRow {
    name: "Faster reload",
    text: "An empty bunker reloads twice as fast",
    effect: Effect::Perk("It reloads three times as fast"),
    equip: |arsenal, copies| arsenal.empty_reload_rate = f64::from(1 + copies),
};
