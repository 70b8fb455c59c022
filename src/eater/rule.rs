//! The names of the rules, as flags, links and files spell them.

use super::error::{Error, quoted};

/// Names a field of [`Rules`](super::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Dots,
    DotMass,
    Giants,
    GiantMass,
    Arena,
    Heading,
    Growth,
    Absorb,
    Speed,
    Collisions,
    TimeLimit,
    Meal,
    AddDots,
}

impl Rule {
    pub const ALL: [Self; 13] = {
        use Rule::*;
        [
            Dots, DotMass, Giants, GiantMass, Arena, Heading, Growth, Absorb, Speed, Collisions,
            TimeLimit, Meal, AddDots,
        ]
    };

    /// Those whose columns lead a row, and those that were added at its end, which a file may lack.
    pub const LEADING: &[Self] = Self::ALL.split_at(11).0;
    pub const ADDED: &[Self] = Self::ALL.split_at(11).1;

    /// Its name as a flag, and in a link.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Dots => "dots",
            Self::DotMass => "dot-mass",
            Self::Giants => "giants",
            Self::GiantMass => "giant-mass",
            Self::Arena => "arena",
            Self::Heading => "heading",
            Self::Growth => "growth",
            Self::Absorb => "absorb",
            Self::Speed => "speed",
            Self::Collisions => "collisions",
            Self::TimeLimit => "time-limit",
            Self::Meal => "meal",
            Self::AddDots => "add-dots",
        }
    }

    /// Its name in CSV and JSON.
    pub fn column(self) -> &'static str {
        match self {
            Self::DotMass => "dot_mass",
            Self::GiantMass => "giant_mass",
            Self::TimeLimit => "time_limit",
            Self::AddDots => "add_dots",
            _ => self.flag(),
        }
    }

    /// Its name on an axis, or beside a control.
    pub fn title(self) -> &'static str {
        match self {
            Self::DotMass => "dot mass",
            Self::GiantMass => "giant mass",
            Self::TimeLimit => "time limit",
            Self::AddDots => "added dots",
            _ => self.flag(),
        }
    }

    /// Whether it is a number of bodies.
    pub fn is_count(self) -> bool {
        matches!(self, Self::Dots | Self::Giants | Self::AddDots)
    }

    /// Whether its value is a single number.
    pub fn is_number(self) -> bool {
        use Rule::*;
        self.is_count() || matches!(self, GiantMass | Absorb | Speed | TimeLimit)
    }
}

/// A rule that is one of two words.
pub(crate) trait Choice: Copy + PartialEq {
    const NAMES: [(Self, &'static str); 2];

    fn name(self) -> &'static str {
        Self::NAMES[usize::from(self != Self::NAMES[0].0)].1
    }

    fn named(text: &str) -> Result<Self, Error> {
        let found = Self::NAMES.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        let [(_, first), (_, second)] = Self::NAMES;
        found.map(|(value, _)| value).ok_or_else(|| {
            Error::invalid(format_args!("must be {first} or {second}, not {}", quoted(text)))
        })
    }
}
