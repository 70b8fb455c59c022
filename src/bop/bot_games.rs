//! Games that a bot plays with no window, for the balance tables and the tests.

use bevy::prelude::*;

use super::{
    Bot, Difficulty, Figures,
    bots::autopilot::Autopilot,
    bunkers::Condition,
    game,
    run::{Phase, RngStream, Run, Shop},
    tuning,
};
use crate::physics;

impl Bot {
    /// Plays a game with no window, until it is lost or `last_level` is cleared.
    pub fn play(self, difficulty: Difficulty, seed: u64, last_level: u32) -> Figures {
        self.play_watched(self.new_run(difficulty, seed), last_level, |_| {})
    }

    /// As [`Bot::play`], with the figures as they stood at the end of each level.
    #[doc(hidden)]
    pub fn play_by_level(self, difficulty: Difficulty, seed: u64, last_level: u32) -> Vec<Figures> {
        let mut levels = Vec::new();
        self.play_watched(self.new_run(difficulty, seed), last_level, |world| {
            let run = world.resource::<Run>();
            if run.phase != Phase::Fighting && levels.len() < run.figures.level as usize {
                levels.push(run.figures);
            }
        });
        levels
    }

    /// Plays one level alone. It has three bunkers, and the cards that a middling price for each level before would buy.
    #[doc(hidden)]
    pub fn play_level(self, difficulty: Difficulty, seed: u64, level: u32) -> Figures {
        // These need no repairs.
        const BUNKERS: [Condition; 3] = [Condition::Shielded; 3];
        let mut run = self.new_run(difficulty, seed);
        let mut rng = run.rng(RngStream::Bot);
        while run.figures.level < level {
            run.earn(tuning::MIDDLING);
            run.phase = Phase::Shopping(Shop::open(&run));
            while let Phase::Shopping(shop) = &run.phase {
                let order = self.shopping.next_order(shop, &run, BUNKERS, &mut rng);
                run = shop.after(order, &run, BUNKERS).expect("a bot orders only what it can have");
            }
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
                Phase::Shopping(_) if run.figures.level < last_level => {}
                Phase::Shopping(_) | Phase::Over => return run.figures,
            }
        }
    }
}
