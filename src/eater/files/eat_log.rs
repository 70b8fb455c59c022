//! The eat log.

use super::write::csv_text;
use crate::physics::Meal;

pub(crate) fn header() -> Vec<u8> {
    csv_text([["time", "eater", "eaten", "mass"]])
}

/// The meals' lines of the log.
pub(crate) fn lines(meals: &[Meal]) -> Vec<u8> {
    if meals.is_empty() {
        // Most ticks have none, and need no writer.
        return Vec::new();
    }
    csv_text(meals.iter().map(|Meal { time, eater, eaten, mass, .. }| {
        [format!("{time:.9}"), eater.0.to_string(), eaten.0.to_string(), format!("{mass:.9}")]
    }))
}
