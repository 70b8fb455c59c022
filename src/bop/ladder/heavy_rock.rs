//! Heavy rock: boulders take more hits.

use super::RuleRow;

pub const ROW: RuleRow = RuleRow {
    heaviness: HEAVY_ROCK,
    ..RuleRow::new("Heavy rock", "Heavy boulders fall from the first level on")
};

const HEAVY_ROCK: f64 = 0.5;
