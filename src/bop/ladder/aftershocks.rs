//! Aftershocks: a boulder need not have eaten to shake the ground, so hardly any is harmless.

use super::RuleRow;

pub const ROW: RuleRow = RuleRow {
    quaking_parts: 2,
    ..RuleRow::new(
        "Aftershocks",
        "Every boulder quakes as it lands, and empties the bunkers near it",
    )
};
