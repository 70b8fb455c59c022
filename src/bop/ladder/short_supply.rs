//! Short supply: the magazines are smaller.

use super::RuleRow;

pub const ROW: RuleRow = RuleRow {
    equip: |arsenal| {
        arsenal.magazine = 5 * arsenal.magazine / 6;
        // One missile less costs as much as three other rungs, and this gives some of that back.
        arsenal.reload_time *= 0.91;
    },
    ..RuleRow::new("Short supply", "Bunkers hold fewer missiles")
};
