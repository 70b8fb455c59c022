//! The upgrades: a row each.

/// A reward for clearing a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}

impl Upgrade {
    /// Every upgrade.
    pub const ALL: &[Self] = &[
        Self::WiderBlast,
        Self::FasterMissiles,
        Self::FasterReload,
        Self::LongerChains,
        Self::Shields,
        Self::Rebuild,
    ];

    pub(crate) const fn row(self) -> UpgradeRow {
        use Effect::*;
        let (name, text, effect) = match self {
            Self::WiderBlast => ("Wider blast", "Blast radius", Boost(0.12)),
            Self::FasterMissiles => ("Faster missiles", "Missile speed", Boost(0.3)),
            Self::FasterReload => ("Faster reload", "Reload rate", Boost(0.15)),
            Self::LongerChains => ("Longer chains", "Chain reach", Boost(0.15)),
            Self::Shields => ("Shields", "Each bunker survives\nits next strike", ShieldBunkers),
            Self::Rebuild => ("Rebuild", "A lost bunker\nstands again", RebuildBunker),
        };
        UpgradeRow { name, text, effect }
    }
}

pub(crate) struct UpgradeRow {
    pub name: &'static str,
    /// What its card says that it does, or for a boost what it raises.
    pub text: &'static str,
    pub effect: Effect,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    /// Each copy adds this share of a base value, for the rest of the run.
    Boost(f64),
    ShieldBunkers,
    RebuildBunker,
}

impl UpgradeRow {
    /// What each copy adds, as a share of the base value.
    pub fn step(&self) -> f64 {
        if let Effect::Boost(step) = self.effect { step } else { 0.0 }
    }
}
