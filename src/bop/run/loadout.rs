//! What is chosen before a run. What a battery does is in `weapons/batteries`, and what a rule does in `ladder.rs`.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What a run is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Loadout {
    /// What the bunkers fire.
    pub battery: Battery,
    /// How many of the ladder's rules are in force.
    pub rung: Rung,
    /// One more rule, whatever the rung. The daily sky has one.
    pub rule: Option<Rule>,
}

/// What the bunkers fire.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Battery {
    /// A missile flies to the aim, and bursts there.
    #[default]
    Missiles,
    /// A slug hits all that lies on its line, at once.
    Railgun,
    /// A fan of shells bursts low in the sky.
    Flak,
    /// A well draws boulders together, and crushes those that have eaten.
    Gravity,
}

impl Battery {
    /// Every battery.
    pub const ALL: &[Self] = Self::VARIANTS;
}

/// A rule that makes a run harder. They are in the order in which the ladder adds them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// Heavy boulders fall from the first level on.
    HeavyRock,
    /// Each boulder edges towards a smaller one.
    Hunger,
    /// Bunkers hold fewer missiles.
    ShortSupply,
    /// Comets streak in all through each level.
    Strays,
    /// Every boulder quakes as it lands, and empties the bunkers near it.
    Aftershocks,
    /// Each boss after the first has a fourth phase, its fiercest.
    LastGasp,
    /// Boulders gather speed as they fall.
    FreeFall,
    /// A wind bends each boulder's path.
    Crosswind,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = Self::VARIANTS;
}

/// A height on the ladder. Rung 0 is the plain game, and each one above it adds a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Rung(u8);

impl Rung {
    /// The rung with every rule.
    pub const TOP: Self = Self(Rule::ALL.len() as u8);

    /// From 0.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The rules in force on it. The last is its own.
    pub fn rules(self) -> &'static [Rule] {
        &Rule::ALL[..self.0.into()]
    }
}

/// A number above the top gives the top.
impl From<u8> for Rung {
    fn from(number: u8) -> Self {
        Self(number.min(Self::TOP.0))
    }
}

impl Loadout {
    /// That of the daily sky, by a count of days. Each pairing of a battery and a rule comes once in 32 days.
    pub(crate) fn of_day(day: usize) -> Self {
        let (rounds, place) = (day / Battery::ALL.len(), day % Battery::ALL.len());
        let rule = Rule::ALL[(day + rounds) % Rule::ALL.len()];
        Self { battery: Battery::ALL[place], rung: Rung::default(), rule: Some(rule) }
    }

    /// The rules in force, each once.
    pub(crate) fn rules(self) -> impl Iterator<Item = Rule> {
        let of_rung = self.rung.rules();
        of_rung.iter().copied().chain(self.rule.filter(|rule| !of_rung.contains(rule)))
    }
}
