//! One game from level 1 to game over: what was chosen for it, and what it has earned.

pub(crate) mod arsenal;
pub(crate) mod chains;
pub(super) mod difficulty;
pub(crate) mod loadout;
pub(crate) mod loss;
pub(crate) mod rival;
pub(crate) mod skies;

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use self::{difficulty::Difficulty, loadout::Loadout};
use super::{FieldShape, tuning, upgrade::Upgrade};

/// How a game has gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Figures {
    /// The level reached, from 1.
    pub level: u32,
    /// The score.
    pub score: u64,
    /// Seconds of play, without the breaks between levels.
    pub seconds: f64,
    /// Missiles fired.
    pub shots: u32,
    /// Missiles that hit something.
    pub hits: u32,
    /// Boulders that the player destroyed.
    pub smashed: u32,
    /// Those of them that were low in the sky.
    pub low_smashed: u32,
    /// Those of them that had eaten.
    pub fat_smashed: u32,
    /// The bets that were on offer: groups whose meal was shown in time.
    pub bets: u32,
    /// All the ore that was earned, spent or not.
    pub ore: u32,
    /// The most boulders that one missile brought down.
    pub best_chain: u32,
    /// How many times a bunker was destroyed.
    pub bunkers_lost: u32,
    /// Seconds of fights with bosses, from each one's entrance to the blow that killed it.
    pub boss_seconds: f64,
    /// Whether the last boss has been beaten. The run may have gone on since.
    pub has_won: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Fighting,
    /// Between levels.
    Shopping(Shop),
    Over,
}

/// What is on offer between two levels. `levels/shop.rs` deals it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shop {
    /// Those of the latest deal that can still be bought.
    pub cards: Vec<Upgrade>,
    /// How many deals there have been since the level was cleared.
    pub deals: u32,
}

/// Random numbers for one purpose, so that what the player does cannot change what a seed sends.
#[derive(Clone, Copy)]
pub(super) enum RngStream {
    Level,
    Offer,
    Bot,
    Strays,
}

/// It holds nothing that follows from the tuning or belongs to one level, so it is what a
/// [`Checkpoint`](super::levels::checkpoint::Checkpoint) stores. It is part of the save's format.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub difficulty: Difficulty,
    pub seed: u64,
    #[serde(default)]
    pub loadout: Loadout,
    #[serde(default)]
    pub field: FieldShape,
    pub phase: Phase,
    pub figures: Figures,
    pub upgrades: Vec<Upgrade>,
    /// The upgrades that are never offered, since the player has yet to earn them.
    pub locked: Vec<Upgrade>,
    /// What there is to spend.
    pub ore: u32,
    /// How many meals have been stopped at the last moment since a bunker was struck.
    #[serde(default)]
    pub streak: u32,
    /// In a challenge nothing reloads, and no level follows. It is never saved.
    #[serde(skip)]
    pub is_challenge: bool,
}

impl Run {
    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        let figures = Figures { level: 1, ..default() };
        Self {
            difficulty,
            seed,
            loadout: default(),
            field: default(),
            phase: Phase::Fighting,
            figures,
            upgrades: Vec::new(),
            locked: Vec::new(),
            ore: 0,
            streak: 0,
            is_challenge: false,
        }
    }

    /// Whether its latest level is behind it.
    pub fn is_cleared(&self) -> bool {
        matches!(self.phase, Phase::Shopping(_))
    }

    /// The level that is being played, or is to be played next.
    pub fn next_level(&self) -> u32 {
        self.figures.level.saturating_add(self.is_cleared().into())
    }

    pub(super) fn rng(&self, purpose: RngStream) -> Xoshiro256PlusPlus {
        self.rng_of_level(self.figures.level, purpose)
    }

    /// Level 0 has the numbers that hold for the whole run.
    pub(super) fn rng_of_level(&self, level: u32, purpose: RngStream) -> Xoshiro256PlusPlus {
        let stream = u64::from(level) << 48 | (purpose as u64) << 44;
        Xoshiro256PlusPlus::seed_from_u64(self.seed ^ stream)
    }

    /// As [`tuning::pressure`], with what the rung adds on this level.
    pub(super) fn pressure(&self) -> f64 {
        let is_past_first_sky = self.figures.level > tuning::LEVELS_A_SKY;
        let rungs = if is_past_first_sky { self.loadout.rung.number() } else { 0 };
        tuning::pressure(self.difficulty) * (1.0 + tuning::RUNG_PRESSURE * f64::from(rungs))
    }

    /// How fast plain boulders fall on this level.
    pub fn pace(&self) -> f64 {
        tuning::pace(self.figures.level) * self.pressure() * self.field.field().pace
    }

    /// As [`tuning::heaviness`], on this level and field.
    pub fn heaviness(&self) -> f64 {
        tuning::heaviness(self.figures.level) * self.pressure() * self.field.field().heaviness
    }

    /// What the streak multiplies points by.
    pub fn multiplier(&self) -> u32 {
        1 + self.streak / tuning::STREAK_STEPS
    }

    /// What something that is `worth` so much scores with this streak, and on this rung.
    pub fn pay(&self, worth: u64) -> u64 {
        let rung_percent = 100 + tuning::RUNG_PERCENT * u64::from(self.loadout.rung.number());
        worth * u64::from(self.multiplier()) * rung_percent / 100
    }

    pub fn earn(&mut self, ore: u32) {
        self.ore = self.ore.saturating_add(ore);
        self.figures.ore = self.figures.ore.saturating_add(ore);
    }

    pub fn stack_of(&self, upgrade: Upgrade) -> u32 {
        self.upgrades.iter().filter(|&&taken| taken == upgrade).count() as u32
    }

    /// The one of two values that suits how many copies of a trick are held, or none without it.
    pub fn by_copies<T: Copy>(&self, trick: Upgrade, values: [T; 2]) -> Option<T> {
        values.get(self.stack_of(trick).checked_sub(1)? as usize).copied()
    }
}
