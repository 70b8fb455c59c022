//! The upgrades: a row each. What a trick does is a system in `tricks`.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::tuning;

/// A reward for clearing a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Upgrade {
    /// Missiles burst wider.
    WiderBlast,
    /// Missiles fly faster.
    FasterMissiles,
    /// Bunkers reload sooner.
    FasterReload,
    /// Destroyed boulders burst wider.
    LongerChains,
    /// Each standing bunker survives its next strike.
    Shields,
    /// A lost bunker stands again.
    Rebuild,
    /// A burst throws small ones.
    Cluster,
    /// A long chain returns a missile.
    Salvage,
    /// Chips fly at other boulders.
    Shrapnel,
    /// A blast's rim slows what it misses.
    Frost,
    /// A miss draws boulders together.
    Lure,
    /// A boulder that overeats bursts.
    Indigestion,
    /// A friend eats the smaller boulders.
    Pet,
    /// More boulders come, and fat ones pay more.
    Greed,
    /// A missile flies on through what it hits.
    Pierce,
    /// A miss waits.
    Mine,
    /// A direct hit counts triple.
    Bullseye,
    /// With a bunker down, some shots are doubled.
    LastStand,
}

/// Four upgrades that go together. To hold them all earns ammunition for playing their way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[non_exhaustive]
pub enum Build {
    /// Sets off long chains.
    Chains,
    /// Lets boulders fatten.
    Farming,
    /// Hits them square.
    Marksman,
}

impl Upgrade {
    /// Every upgrade.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub(crate) const fn row(self) -> UpgradeRow {
        use {Build::*, Effect::*};
        let (name, text, effect) = match self {
            Self::WiderBlast => ("Wider blast", "Blast radius", Boost(0.12)),
            Self::FasterMissiles => ("Faster missiles", "Missile speed", Boost(0.3)),
            Self::FasterReload => ("Faster reload", "Reload rate", Boost(0.06)),
            Self::LongerChains => ("Longer chains", "Chain reach", Boost(0.15)),
            Self::Shields => ("Shields", "Each bunker survives its next strike", ShieldBunkers),
            Self::Rebuild => ("Rebuild", "A lost bunker stands again", RebuildBunker),
            Self::Cluster => (
                "Cluster",
                "A burst throws three small ones",
                Trick(Chains, "The three small bursts are wider"),
            ),
            Self::Salvage => (
                "Salvage",
                "A chain of four returns a missile",
                Trick(Chains, "A chain of three returns a missile"),
            ),
            Self::Shrapnel => (
                "Shrapnel",
                "Chips fly off, and hit other boulders",
                Trick(Chains, "Chips fly at boulders further off"),
            ),
            Self::Frost => (
                "Frost",
                "A blast's rim slows what it misses",
                Trick(Chains, "The cold rim is wider"),
            ),
            Self::Lure => (
                "Lure",
                "A miss draws boulders together",
                Trick(Farming, "A miss draws from further off"),
            ),
            Self::Indigestion => (
                "Indigestion",
                "A boulder's second meal bursts it hugely",
                Trick(Farming, "An overfed boulder bursts wider"),
            ),
            Self::Pet => (
                "Pet",
                "A friend eats whatever is smaller",
                Trick(Farming, "Your friend is larger and quicker"),
            ),
            Self::Greed => (
                "Greed",
                "More boulders; fat ones pay double and reload",
                Trick(Farming, "Fat boulders reload more"),
            ),
            Self::Pierce => (
                "Pierce",
                "A missile bursts, and flies on",
                Trick(Marksman, "A missile flies on twice"),
            ),
            Self::Mine => (
                "Mine",
                "A miss waits for a boulder",
                Trick(Marksman, "A miss waits longer, and wider"),
            ),
            Self::Bullseye => (
                "Bullseye",
                "A direct hit counts triple",
                Trick(Marksman, "A direct hit counts fourfold"),
            ),
            Self::LastStand => (
                "Last stand",
                "With a bunker down, some shots are doubled",
                Trick(Marksman, "With a bunker down, all shots are doubled"),
            ),
        };
        UpgradeRow { name, text, effect }
    }

    pub(crate) fn build(self) -> Option<Build> {
        if let Effect::Trick(build, _) = self.row().effect { Some(build) } else { None }
    }
}

impl Build {
    /// Every build.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub(crate) const fn row(self) -> BuildRow {
        let (name, reward, refund) = match self {
            Self::Chains => ("Chains", "each link reloads", 0.2),
            Self::Farming => ("Farming", "each meal reloads", 0.5),
            Self::Marksman => ("Marksman", "each direct hit reloads", 0.35),
        };
        BuildRow { name, reward, refund }
    }

    pub(crate) fn upgrades(self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.iter().copied().filter(move |upgrade| upgrade.build() == Some(self))
    }
}

pub(crate) struct UpgradeRow {
    pub name: &'static str,
    /// What its card says that it does, or for a boost what it raises.
    pub text: &'static str,
    pub effect: Effect,
}

pub(crate) struct BuildRow {
    pub name: &'static str,
    /// What holding all four does, and how much of a missile it gives each time.
    pub reward: &'static str,
    pub refund: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    /// Each copy adds this share of a base value, for the rest of the run.
    Boost(f64),
    ShieldBunkers,
    RebuildBunker,
    /// It changes how the game is played, and takes a slot. The words say what a second copy adds.
    Trick(Build, &'static str),
}

impl UpgradeRow {
    /// What each copy adds, as a share of the base value.
    pub fn step(&self) -> f64 {
        if let Effect::Boost(step) = self.effect { step } else { 0.0 }
    }

    /// How many copies a run can hold. None for one that is spent at once.
    pub fn most(&self) -> Option<u32> {
        match self.effect {
            Effect::Boost(_) => Some(tuning::MAX_STACK),
            Effect::Trick(..) => Some(2),
            Effect::ShieldBunkers | Effect::RebuildBunker => None,
        }
    }
}
