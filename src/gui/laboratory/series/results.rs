//! What some games of one setup add up to.

use crate::eater::{
    analysis::{starts::Starts, tally::Tally},
    setup::{GameResult, Setup},
};

pub struct Results {
    /// Its seed does not matter.
    pub setup: Setup,
    pub tally: Tally,
    pub starts: Starts,
}

impl Results {
    pub fn new(setup: Setup) -> Self {
        let teams = setup.scene.as_ref().map(|scene| &scene.teams[..]);
        Self { tally: Tally::new(&setup.rules, teams), starts: Starts::default(), setup }
    }

    pub fn add(&mut self, result: &GameResult) {
        self.tally.add(&result.outcome);
        self.starts.add(result, self.setup.rules.arena);
    }
}
