//! A whole bot run and two short ones, which are pinned in `tests/pinned-runs.txt`, natively and in the browser.
//! `tests/pinned-levels.txt` has their hashes level by level, to show where a run first goes another way.
//!
//! Only a deliberate change to the game may change those files.

use bevy::prelude::*;

use super::{
    Bot, Build, Difficulty, Figures, Player,
    blasts::Blast,
    run::{Run, skies::FINAL_LEVEL},
};
use crate::physics::{BodyId, Mass, Position, Velocity};

struct Played {
    figures: Figures,
    /// A hash of every boulder and missile after every tick, as it stood at the end of each level.
    hashes: Vec<u64>,
}

fn play() -> [Played; 3] {
    [
        (Bot::for_build(Build::Chains), Difficulty::Normal, 4, FINAL_LEVEL),
        (Bot::new(Player::Novice), Difficulty::Easy, 2, 3),
        (Bot::for_build(Build::Farming), Difficulty::Hard, 3, 3),
    ]
    .map(|(bot, difficulty, seed, last_level)| {
        let (mut hash, mut hashes) = (0_u64, Vec::new());
        let figures = bot.play_watched(Run::new(difficulty, seed), last_level, |world| {
            let mut bodies =
                world.query_filtered::<(&BodyId, &Position, &Velocity, &Mass), Without<Blast>>();
            for (id, position, velocity, mass) in bodies.iter(world).sort::<&BodyId>() {
                // Its last digits depend on the moment that it is reckoned from, and decide nothing.
                let position = position.as_vec2().as_dvec2();
                let state = [id.0.into(), position.x, position.y, velocity.x, velocity.y, mass.0];
                for number in state {
                    hash = (hash.rotate_left(23) ^ number.to_bits()).wrapping_mul(0x100_0000_01B3);
                }
            }
            hashes.truncate(world.resource::<Run>().figures.level as usize - 1);
            hashes.push(hash);
        });
        Played { figures, hashes }
    })
}

impl Played {
    fn line(&self) -> String {
        format!("{:016x} {:?}\n", self.hashes[self.hashes.len() - 1], self.figures)
    }
}

/// A line for each run: its last hash, and its figures.
#[cfg(target_arch = "wasm32")]
pub(crate) fn report() -> String {
    play().iter().map(Played::line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_bot_runs_keep_their_bits() {
        let played = play();
        let mut levels = String::new();
        for (run, Played { hashes, .. }) in (1..).zip(&played) {
            for (level, hash) in (1..).zip(hashes) {
                levels += &format!("run {run}, level {level}: {hash:016x}\n");
            }
        }
        let runs: String = played.iter().map(Played::line).collect();
        let pinned = include_str!("../../tests/pinned-levels.txt");
        let first = levels.lines().find(|line| !pinned.contains(line));
        assert_eq!(first, None, "this level is the first to differ, of:\n{levels}\n{runs}");
        assert_eq!(runs, include_str!("../../tests/pinned-runs.txt"));
    }
}
