//! What a player has done over all their runs. `rewards.rs` says what that unlocks.
//!
//! Two records merge by taking the more of each thing, so two windows never undo each other. It is part of
//! the save's format.

mod rewards;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(crate) use self::rewards::{Reward, TRICKS};
use super::{
    Battery, Figures, Kind, Loadout, Rung, Upgrade, run::skies::FINAL_LEVEL, tuning::LEVELS_A_SKY,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// The games that have cleared a level. It keeps no more than can unlock anything.
    games: BTreeSet<u64>,
    /// The highest level that has been played, and the highest that has been cleared.
    reached: u32,
    cleared: u32,
    /// The most that one run has done towards each battery's feat.
    feats: BTreeMap<Battery, u32>,
    /// The highest rung that has been won with each battery.
    wins: BTreeMap<Battery, Rung>,
    /// The upgrades that have been offered.
    met: BTreeSet<Upgrade>,
    /// The rewards that the player has been told of.
    announced: BTreeSet<Reward>,
    learnt: BTreeSet<Skill>,
}

/// Something that a player gets a hint for, until they have done it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Skill {
    Aim(Battery),
    Flick,
    Bet,
    Ore,
    Toughness,
    Boulder(Kind),
}

impl Progress {
    /// What one game has done. `is_cleared` says whether its latest level is behind it.
    pub fn of_game(game: u64, loadout: Loadout, figures: &Figures, is_cleared: bool) -> Self {
        let cleared = figures.level.saturating_sub((!is_cleared).into());
        let feat =
            |&battery: &Battery| Some((battery, (battery.row().feat.as_ref()?.count)(figures)));
        Self {
            games: (cleared > 0).then_some(game).into_iter().collect(),
            reached: figures.level,
            cleared,
            feats: Battery::ALL.iter().filter_map(feat).filter(|&(_, count)| count > 0).collect(),
            wins: figures.has_won.then_some((loadout.battery, loadout.rung)).into_iter().collect(),
            ..Self::default()
        }
    }

    pub fn meeting(mut self, upgrades: impl IntoIterator<Item = Upgrade>) -> Self {
        self.met.extend(upgrades);
        self
    }

    pub fn add(&mut self, other: &Self) {
        self.games = self.games.union(&other.games).copied().take(TRICKS.len()).collect();
        self.reached = self.reached.max(other.reached);
        self.cleared = self.cleared.max(other.cleared);
        take_higher(&mut self.feats, &other.feats);
        take_higher(&mut self.wins, &other.wins);
        self.met.extend(&other.met);
        self.announced.extend(&other.announced);
        self.learnt.extend(&other.learnt);
    }

    pub fn learn(&mut self, skills: impl IntoIterator<Item = Skill>) {
        self.learnt.extend(skills);
    }

    pub fn has_learnt(&self, skill: Skill) -> bool {
        self.learnt.contains(&skill)
    }

    pub fn has_reached(&self, level: u32) -> bool {
        self.reached >= level
    }

    pub fn has_met(&self, upgrade: Upgrade) -> bool {
        self.met.contains(&upgrade)
    }

    pub fn highest_win(&self, battery: Battery) -> Option<Rung> {
        self.wins.get(&battery).copied()
    }

    fn bosses_beaten(&self) -> usize {
        (self.cleared.min(FINAL_LEVEL) / LEVELS_A_SKY) as usize
    }
}

fn take_higher<T: Copy + Ord>(ours: &mut BTreeMap<Battery, T>, theirs: &BTreeMap<Battery, T>) {
    for (&battery, &value) in theirs {
        ours.entry(battery).and_modify(|kept| *kept = value.max(*kept)).or_insert(value);
    }
}
