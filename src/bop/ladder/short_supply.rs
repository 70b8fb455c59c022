//! Short supply: the magazines are smaller.

use super::RuleRow;

pub const ROW: RuleRow = RuleRow {
    equip: |arsenal| arsenal.magazine = (2 * arsenal.magazine).div_ceil(3),
    ..RuleRow::new("Short supply", "Bunkers hold fewer missiles")
};
