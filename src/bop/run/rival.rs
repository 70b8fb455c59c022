//! A score to beat on the same seed, and the speed and the rules that it was made under.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rival {
    pub score: u64,
    pub speed: Speed,
    /// A version 2 save names none.
    #[serde(default = "Edition::four_skies")]
    pub rules: Edition,
}

/// The rules that a score was made under, oldest first. Scores under different rules never compete.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edition {
    OneSky,
    FourSkies,
    Stakes,
}

impl Edition {
    pub const PRESENT: Self = Self::Stakes;

    pub const fn one_sky() -> Self {
        Self::OneSky
    }

    pub const fn four_skies() -> Self {
        Self::FourSkies
    }

    /// What a link calls it, from 1.
    pub fn number(self) -> u64 {
        self as u64 + 1
    }
}

/// How fast the game is shown, in percent. The rules play the same at any speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub(crate) struct Speed(u8);

impl Speed {
    pub const RANGE: RangeInclusive<u8> = 50..=100;
    pub const FULL: Self = Self(100);

    pub fn percent(self) -> u8 {
        self.0
    }

    /// None at full speed, which needs no mark.
    pub fn if_slowed(self) -> Option<Self> {
        (self < Self::FULL).then_some(self)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::FULL
    }
}

impl From<u8> for Speed {
    fn from(percent: u8) -> Self {
        Self(percent.clamp(*Self::RANGE.start(), *Self::RANGE.end()))
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}% speed", self.0)
    }
}
