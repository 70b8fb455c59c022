//! The three difficulties.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::bop::{FieldShape, tuning};

/// How fast and how thick the boulders fall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Slower, and fewer.
    Easy,
    /// What the game is balanced on.
    #[default]
    Normal,
    /// Faster, and more.
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// The seconds that a plain boulder takes from the top of the field to a bunker.
    #[doc(hidden)]
    pub fn fall_seconds(self, level: u32, field: FieldShape) -> f64 {
        let field = field.field();
        (field.size.y - field.bunker(0).y)
            / (tuning::pace(level) * tuning::pressure(self) * field.pace)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
        }
    }
}
