//! One game on a world of its own, from its first tick to its outcome.

use bevy::prelude::*;

use super::{
    Body, Error, Rules, Scene,
    play::{self, GameState, Outcome, SavedGame},
};
use crate::physics::{self, BodyId, Meal};

/// A game of the eater simulation. Games share nothing, so any number can run at once.
///
/// A clone continues bit-identically to its original, so it can serve as a checkpoint.
pub struct Game {
    world: World,
}

impl Game {
    /// Sets up a game. Fails if a rule or a body is past its limit.
    pub fn new(rules: &Rules, scene: &Scene) -> Result<Self, Error> {
        let mut game = Self { world: play::new_world() };
        game.restart(rules, scene)?;
        Ok(game)
    }

    /// Starts another game in this one's buffers, which is much quicker than [`Game::new`].
    pub fn restart(&mut self, rules: &Rules, scene: &Scene) -> Result<(), Error> {
        self.frame(|world| play::start(world, rules, play::laws(rules), scene))
    }

    /// Plays one tick at the rules' speed, and reports its meals in order.
    pub fn tick(&mut self, mut on_meal: impl FnMut(Meal)) -> Result<(), Error> {
        while !self.play_towards_tick(&mut on_meal)? {}
        Ok(())
    }

    /// Plays to the end. An exact game takes ticks of whatever length is quickest.
    pub fn finish(&mut self, mut on_meal: impl FnMut(Meal)) -> Result<Outcome, Error> {
        loop {
            if let Some(outcome) = self.outcome() {
                return Ok(outcome.clone());
            }
            self.play_towards_end(&mut on_meal)?;
        }
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.state().outcome.as_ref()
    }

    /// The game seconds played so far.
    pub fn time(&self) -> f64 {
        self.state().time
    }

    /// How many bodies have not been eaten.
    pub fn bodies_left(&self) -> usize {
        self.state().bodies_left
    }

    /// The bodies left, in no particular order.
    pub fn bodies(&self) -> Vec<(BodyId, Body)> {
        play::bodies(&self.world)
    }

    /// Plays a slice of the present tick. True if that completes the tick, or the game.
    pub(crate) fn play_towards_tick(&mut self, on_meal: impl FnMut(Meal)) -> Result<bool, Error> {
        self.frame(|world| play::towards_tick(world, on_meal))
    }

    /// Plays a slice of the game, as long as its rules allow.
    pub(crate) fn play_towards_end(&mut self, on_meal: impl FnMut(Meal)) -> Result<(), Error> {
        self.frame(|world| play::towards_end(world, on_meal))
    }

    /// Plays a slice, no further than `time`. True once every meal up to then has been played.
    pub(crate) fn play_towards_time(
        &mut self,
        time: f64,
        on_meal: impl FnMut(Meal),
    ) -> Result<bool, Error> {
        self.frame(|world| play::towards_time(world, time, on_meal))
    }

    /// The bodies left, by id, at the `time` that the game has been played towards, or at its end.
    pub(crate) fn bodies_at(&mut self, time: f64) -> Result<Vec<(BodyId, Body)>, Error> {
        self.world.run_system_cached_with(play::bodies_at, time).map_err(Error::invalid)
    }

    fn state(&self) -> &GameState {
        self.world.resource()
    }

    /// Changes the world, and then does the upkeep that an app would.
    fn frame<T>(&mut self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world);
        // Each call swaps a message's two buffers. Calling twice keeps all writes in one, so only that one grows.
        physics::end_frame(&mut self.world);
        physics::end_frame(&mut self.world);
        result
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let mut copy = Self { world: play::new_world() };
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.frame(|world| SavedGame::take(&source.world).restore(world));
    }
}
