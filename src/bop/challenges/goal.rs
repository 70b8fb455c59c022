//! What a challenge asks for, and what it forbids.

use crate::bop::Kind;
use serde::Deserialize;

/// What is counted. A challenge has a mark for each star.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum Goal {
    /// The missiles that it takes to keep every bunker. Fewer is better.
    Defend,
    /// The longest chain.
    Chain,
    /// The most boulders that went into one which was then destroyed.
    Fatten,
    /// The boulders destroyed.
    Smash,
}

impl Goal {
    pub fn reaches(self, tally: u32, mark: u32) -> bool {
        if self == Self::Defend { tally <= mark } else { tally >= mark }
    }

    /// What the tally is of.
    pub fn name(self) -> &'static str {
        match self {
            Self::Defend => "Missiles fired",
            Self::Chain => "Longest chain",
            Self::Fatten => "Fattest broken",
            Self::Smash => "Destroyed",
        }
    }

    /// The goal in a sentence, with the mark for one star.
    pub fn task(self, mark: u32) -> String {
        match self {
            Self::Defend => "Keep every bunker".to_owned(),
            Self::Chain => format!("Make a chain of {mark}"),
            Self::Fatten => format!("Let {mark} boulders become one, then break it"),
            Self::Smash => format!("Destroy {mark} boulders"),
        }
    }

    pub fn describe_mark(self, mark: u32) -> String {
        format!("{}{}", if self == Self::Defend { "up to " } else { "" }, self.describe(mark))
    }

    /// A tally, in a few words.
    pub fn describe(self, count: u32) -> String {
        let plural = if count == 1 { "" } else { "s" };
        match self {
            Self::Defend => format!("{count} missile{plural}"),
            Self::Chain => format!("chain of {count}"),
            Self::Fatten => format!("boulder of {count}"),
            Self::Smash => format!("{count} destroyed"),
        }
    }
}

/// What ends an attempt at once. A lost bunker always does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum Mishap {
    BunkerLost,
    GeodeTouched,
    TwinsMet,
}

impl Mishap {
    /// The mishap that it would be for bodies of these kinds to touch.
    pub(super) fn of_contact(kinds: [Kind; 2]) -> Option<Self> {
        match kinds {
            [Kind::Geode, Kind::Missile | Kind::Blast]
            | [Kind::Missile | Kind::Blast, Kind::Geode] => Some(Self::GeodeTouched),
            [Kind::Twin, Kind::Twin] => Some(Self::TwinsMet),
            _ => None,
        }
    }

    /// How it is forbidden, and how it is reported.
    pub fn words(self) -> [&'static str; 2] {
        match self {
            Self::BunkerLost => ["lose no bunker", "A bunker fell"],
            Self::GeodeTouched => ["touch no geode", "You touched a geode"],
            Self::TwinsMet => ["keep the twins apart", "The twins met"],
        }
    }
}
