//! A score to beat on the same seed, and the speed and the rules that it was made under.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rival {
    pub score: u64,
    pub speed: Speed,
    pub rules: Edition,
}

/// The number of the rules that a score was made under. Only those made under the present rules compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Edition(pub u64);

impl Edition {
    /// Raise this with any change to how the game plays or scores. Nothing else is needed.
    pub const PRESENT: Self = Self(4);
    /// That of a link which names none. All later ones do.
    pub const UNNAMED: Self = Self(2);

    pub fn is_present(self) -> bool {
        self == Self::PRESENT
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
