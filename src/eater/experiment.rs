//! Many games: which they are, and what each one's seed is.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Rules,
    setup::{NamedScene, Setup},
};

const SEED_STEP: u64 = 0x9E37_79B9_7F4A_7C15;
const SEEDS: u64 = 1 << 36;

/// The seed of game `number`. No two games of an experiment share one.
///
/// It has at most 11 digits, because a spreadsheet rounds longer numbers when it saves them.
pub(crate) fn game_seed(master_seed: u64, number: u64) -> u64 {
    let first = Xoshiro256PlusPlus::seed_from_u64(master_seed).next_u64();
    first.wrapping_add(number.wrapping_mul(SEED_STEP)) % SEEDS
}

/// The seed of game 0 of the experiment whose game `number` has `seed`.
pub(crate) fn first_seed(seed: u64, number: u64) -> u64 {
    seed.wrapping_sub(number.wrapping_mul(SEED_STEP)) % SEEDS
}

/// Every combination plays the same seeds, so that they differ by their rules alone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Experiment {
    pub combinations: Vec<Rules>,
    pub scene: Option<NamedScene>,
    pub master_seed: u64,
    /// Games for each combination.
    pub games: u64,
}

/// One game of an experiment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Job {
    pub combination: usize,
    pub number: u64,
}

impl Experiment {
    pub fn total(&self) -> u64 {
        self.combinations.len() as u64 * self.games
    }

    /// The job at index `place`. The combinations take turns, so that a run which is stopped can compare them all.
    #[cfg(feature = "gui")]
    pub fn job(&self, place: u64) -> Job {
        let combinations = self.combinations.len() as u64;
        Job { combination: (place % combinations) as usize, number: place / combinations }
    }

    pub fn setup(&self, job: Job) -> Setup {
        Setup {
            rules: self.combinations[job.combination].clone(),
            scene: self.scene.clone(),
            seed: game_seed(self.master_seed, job.number),
        }
    }
}
