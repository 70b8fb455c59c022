//! Short supply: the magazines are smaller.

use super::RuleRow;

pub const ROW: RuleRow = RuleRow {
    equip: |arsenal| arsenal.magazine = 5 * arsenal.magazine / 6,
    ..RuleRow::new("Short supply", "Bunkers hold fewer missiles")
};
