//! Games that a bot plays with no window, for the balance tables and the tests.

use bevy::prelude::*;

use super::{
    Bot, Difficulty, Figures,
    bots::autopilot::Autopilot,
    bunkers::Condition,
    game,
    run::{Phase, RngStream, Run},
    upgrades::offer::offer,
};
use crate::physics;

impl Bot {
    /// Plays a game with no window, until it is lost or `last_level` is cleared.
    pub fn play(self, difficulty: Difficulty, seed: u64, last_level: u32) -> Figures {
        self.play_watched(self.new_run(difficulty, seed), last_level, |_| {})
    }

    /// Plays one level alone. It has three bunkers, and the upgrades that it would have chosen on the way.
    pub fn play_level(self, difficulty: Difficulty, seed: u64, level: u32) -> Figures {
        let mut run = self.new_run(difficulty, seed);
        while run.figures.level < level {
            // With these conditions, every card on offer is one that lasts.
            let offer = offer(&run, &[Condition::Shielded; 3]);
            let choice = self.shopping.choose(&offer, &run, &mut run.rng(RngStream::Bot));
            run.upgrades.extend(choice);
            run.figures.level += 1;
        }
        self.play_watched(run, level, |_| {})
    }

    pub(crate) fn new_run(self, difficulty: Difficulty, seed: u64) -> Run {
        Run { loadout: self.loadout, field: self.field, ..Run::new(difficulty, seed) }
    }

    /// Plays `run` as [`Bot::play`] would, and shows the world to `watch` after each tick.
    pub(crate) fn play_watched(
        self,
        run: Run,
        last_level: u32,
        mut watch: impl FnMut(&mut World),
    ) -> Figures {
        let mut app = game::headless_app();
        let world = app.world_mut();
        game::start(world, run);
        Autopilot::take_over(world, self);
        loop {
            game::tick(world);
            physics::end_frame(world);
            watch(world);
            let run = world.resource::<Run>();
            match run.phase {
                Phase::Fighting => {}
                Phase::Choosing(_) if run.figures.level < last_level => {}
                Phase::Choosing(_) | Phase::Over => return run.figures,
            }
        }
    }
}
