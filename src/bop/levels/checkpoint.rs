//! A run as it stood at its last break, from which it can be taken up again.
//!
//! It holds what the player has earned, and nothing that follows from the tuning, so a later release can
//! always go on from it. It is part of the save's format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::bop::{
    Difficulty, FieldShape,
    bunkers::{Bunker, Condition},
    run::{Figures, Phase, Run, loadout::Loadout},
    tuning,
    upgrade::Upgrade,
};

/// Far past anything playable. A save that claims more would take minutes to lay out.
pub(crate) const LAST_LEVEL: u32 = 200;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub seed: u64,
    pub difficulty: Difficulty,
    #[serde(default)]
    pub loadout: Loadout,
    #[serde(default)]
    pub field: FieldShape,
    pub figures: Figures,
    /// Whether the level is behind it, with an upgrade yet to be chosen.
    pub is_cleared: bool,
    /// From the left.
    pub bunkers: [Condition; 3],
    pub upgrades: Vec<Upgrade>,
    pub locked: Vec<Upgrade>,
    #[serde(default)]
    pub rerolled_after: Option<u32>,
    pub rebuilds: u32,
    #[serde(default)]
    pub streak: u32,
    #[serde(default)]
    pub pot: u32,
}

impl Checkpoint {
    /// Makes the game as it stands the world's checkpoint.
    pub(crate) fn take(world: &mut World) {
        let mut bunkers = [Condition::Rubble; 3];
        for bunker in world.query::<&Bunker>().iter(world) {
            bunkers[bunker.site] = bunker.condition;
        }
        let run = world.resource::<Run>();
        world.insert_resource(Self {
            seed: run.seed,
            difficulty: run.difficulty,
            loadout: run.loadout,
            field: run.field,
            figures: run.figures,
            is_cleared: run.phase != Phase::Fighting,
            bunkers,
            upgrades: run.upgrades.clone(),
            locked: run.locked.clone(),
            rerolled_after: run.rerolled_after,
            rebuilds: run.rebuilds,
            streak: run.streak,
            pot: run.pot,
        });
    }

    /// The level that is to be played next.
    pub fn next_level(&self) -> u32 {
        self.figures.level.saturating_add(self.is_cleared.into())
    }

    /// The run, within today's limits.
    pub(crate) fn run(&self) -> Run {
        let mut run = Run {
            figures: Figures { level: self.figures.level.clamp(1, LAST_LEVEL), ..self.figures },
            loadout: self.loadout,
            field: self.field,
            locked: self.locked.clone(),
            rerolled_after: self.rerolled_after,
            rebuilds: self.rebuilds,
            streak: self.streak.min(tuning::MAX_STREAK),
            pot: self.pot.min(tuning::MAX_POT),
            ..Run::new(self.difficulty, self.seed)
        };
        for &upgrade in &self.upgrades {
            if upgrade.row().max_copies().is_none_or(|most| run.stack_of(upgrade) < most) {
                run.upgrades.push(upgrade);
            }
        }
        run
    }
}
