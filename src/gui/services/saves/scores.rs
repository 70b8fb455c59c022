//! The best scores, as they are stored.

use std::{cmp::Reverse, collections::HashSet};

use serde::{Deserialize, Serialize};

use crate::bop::{
    Difficulty,
    run::rival::{Edition, Speed},
};

const SCORES_KEPT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// A random number that tells this game from every other.
    pub game: u64,
    pub difficulty: Difficulty,
    pub score: u64,
    pub level: u32,
    pub best_chain: u32,
    #[serde(default)]
    pub has_won: bool,
    /// A version 1 save names none.
    #[serde(default = "Edition::one_sky")]
    pub rules: Edition,
    /// The slowest that any of it was played at.
    #[serde(default)]
    pub speed: Speed,
}

/// Keeps each game's highest score, and the best ten games at each difficulty and under each rules.
pub(super) fn add(kept: &mut Vec<Score>, scores: impl IntoIterator<Item = Score>) {
    let mut all: Vec<_> = kept.drain(..).chain(scores).collect();
    all.sort_by_key(|score| Reverse((score.score, score.level)));
    // A continued run can go on to win with less than it once had.
    let winners: HashSet<_> =
        all.iter().filter(|it| it.has_won).map(|it| (it.game, it.rules)).collect();
    for mut score in all {
        score.has_won = winners.contains(&(score.game, score.rules));
        let mut table = kept
            .iter()
            .filter(|kept| (kept.difficulty, kept.rules) == (score.difficulty, score.rules));
        if table.clone().count() < SCORES_KEPT && table.all(|kept| kept.game != score.game) {
            kept.push(score);
        }
    }
}
