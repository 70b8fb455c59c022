//! Heavy rock: boulders take more hits.

use super::RuleRow;

pub const ROW: RuleRow = RuleRow {
    heaviness: 0.25,
    ..RuleRow::new("Heavy rock", "Heavy boulders fall from the first level on")
};
