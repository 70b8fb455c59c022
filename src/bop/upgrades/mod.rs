//! The upgrades, by build. [`Upgrade::row`] says where each one is.
//!
//! A pair of numbers is for one copy of an upgrade, and for two. With none, its systems do nothing.

pub(crate) mod chains;
pub(crate) mod farming;
pub(crate) mod fusions;
pub(crate) mod general;
pub(crate) mod marksman;
pub(crate) mod rows;
mod sets;

use bevy::prelude::*;

use self::rows::{BuildRow, Effect, UpgradeRow};
use super::{
    Build, Upgrade,
    run::{Run, arsenal::Arsenal},
    tuning,
};

impl Upgrade {
    pub(crate) fn row(self) -> &'static UpgradeRow {
        match self {
            Self::Cluster => &chains::cluster::ROW,
            Self::Frost => &chains::frost::ROW,
            Self::Salvage => &chains::salvage::ROW,
            Self::Shrapnel => &chains::shrapnel::ROW,
            Self::Greed => &farming::greed::ROW,
            Self::Indigestion => &farming::indigestion::ROW,
            Self::Lure => &farming::lure::ROW,
            Self::Pet => &farming::pet::ROW,
            Self::FasterMissiles => &general::FASTER_MISSILES,
            Self::FasterReload => &general::FASTER_RELOAD,
            Self::LongerChains => &general::LONGER_CHAINS,
            Self::Rebuild => &general::REBUILD,
            Self::Shields => &general::SHIELDS,
            Self::WiderBlast => &general::WIDER_BLAST,
            Self::Bullseye => &marksman::BULLSEYE,
            Self::LastStand => &marksman::LAST_STAND,
            Self::Mine => &marksman::MINE,
            Self::Pierce => &marksman::PIERCE,
            Self::BlackHole => &fusions::black_hole::ROW,
            Self::Dragon => &fusions::dragon::ROW,
            Self::Jackpot => &fusions::jackpot::ROW,
            Self::Salvo => &fusions::salvo::ROW,
            Self::Shatter => &fusions::shatter::ROW,
            Self::Thunderbolt => &fusions::thunderbolt::ROW,
        }
    }

    /// In ore. The more that a card helps in `scripts/balance upgrades`, the more it costs.
    pub fn price(self) -> u32 {
        use Upgrade::*;
        match self {
            Shields => tuning::SHIELDS_PRICE,
            Rebuild => tuning::REBUILD_PRICE,
            WiderBlast | FasterMissiles | Frost | Indigestion | Bullseye => tuning::DEAR,
            Cluster | Salvage | Lure | LastStand => tuning::MIDDLING,
            FasterReload | LongerChains | Shrapnel | Pet | Greed | Pierce | Mine => tuning::CHEAP,
            BlackHole | Dragon | Jackpot | Salvo | Shatter | Thunderbolt => tuning::CHEAP,
        }
    }

    /// The build that it belongs to, if it is a trick.
    pub fn build(self) -> Option<Build> {
        if let Effect::Trick(build, _) = self.row().effect { Some(build) } else { None }
    }

    /// The two tricks that it joins, if it is a fusion.
    pub fn fused_from(self) -> Option<[Self; 2]> {
        if let Effect::Fusion(tricks) = self.row().effect { Some(tricks) } else { None }
    }

    /// The fusion that this trick leads to, and the other trick that it takes.
    pub(crate) fn leads_to(self) -> Option<(Self, Self)> {
        Self::ALL.iter().find_map(|&fusion| match fusion.fused_from()? {
            [one, other] | [other, one] if one == self => Some((fusion, other)),
            _ => None,
        })
    }

    /// A run condition.
    pub(crate) fn is_held(self) -> impl Fn(Res<Run>) -> bool {
        move |run| run.upgrades.contains(&self)
    }
}

impl Build {
    pub(crate) fn row(self) -> &'static BuildRow {
        match self {
            Self::Chains => &chains::ROW,
            Self::Farming => &farming::ROW,
            Self::Marksman => &marksman::ROW,
        }
    }

    pub(crate) fn upgrades(self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.iter().copied().filter(move |upgrade| upgrade.build() == Some(self))
    }
}

pub(super) fn equip(run: Res<Run>, mut arsenal: ResMut<Arsenal>) {
    *arsenal = arsenal_of(&run);
}

/// What a run's loadout and upgrades add up to.
pub(super) fn arsenal_of(run: &Run) -> Arsenal {
    let mut arsenal = run.loadout.battery.row().arsenal;

    run.loadout.rules().for_each(|rule| (rule.row().equip)(&mut arsenal));
    for &upgrade in Upgrade::ALL.iter().filter(|upgrade| run.upgrades.contains(upgrade)) {
        (upgrade.row().equip)(&mut arsenal, run.stack_of(upgrade));
    }
    if run.has_mastered(Build::Chains) {
        arsenal.chain_force = chains::SET_FORCE;
    }
    arsenal
}
