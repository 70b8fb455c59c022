//! A whole bot run and two short ones, which are pinned in `tests/pinned-runs.txt`, natively and in the browser.
//!
//! Only a deliberate change to the game may change that file.

use bevy::prelude::*;

use super::{
    Bot, Build, Difficulty, Player,
    blasts::Blast,
    run::{Run, skies::FINAL_LEVEL},
};
use crate::physics::{BodyId, Mass, Position, Velocity};

/// A line for each run: its figures, and a hash of every boulder and missile after every tick.
pub(crate) fn report() -> String {
    [
        (Bot::for_build(Build::Chains), Difficulty::Normal, 4, FINAL_LEVEL),
        (Bot::new(Player::Novice), Difficulty::Easy, 2, 3),
        (Bot::for_build(Build::Farming), Difficulty::Hard, 3, 3),
    ]
    .map(|(bot, difficulty, seed, last_level)| {
        let mut hash = 0_u64;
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
        });
        format!("{hash:016x} {figures:?}\n")
    })
    .concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn three_bot_runs_keep_their_bits() {
        assert_eq!(super::report(), include_str!("../../tests/pinned-runs.txt"));
    }
}
