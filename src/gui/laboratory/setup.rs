//! Which game the laboratory shows.

use bevy::prelude::*;

use crate::eater::{Collisions, Rules, experiment::fresh_seed, setup::Setup};

#[derive(Resource, Clone)]
pub struct LabSetup {
    pub game: Setup,
    /// Whether it is played twice: exactly, and frame by frame.
    pub is_side_by_side: bool,
}

/// One of the games on screen.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pane {
    /// The game in the app's own world.
    Main,
    /// Side by side, the same game by frames, in a world of its own.
    Comparison,
}

/// A game has been set up from its beginning, under the present [`LabSetup`].
#[derive(Event)]
pub struct GameStarted {
    pub has_new_arena: bool,
}

impl Default for LabSetup {
    fn default() -> Self {
        Self::of(Setup { rules: Rules::default(), scene: None, seed: fresh_seed() })
    }
}

impl LabSetup {
    pub fn of(game: Setup) -> Self {
        Self { game, is_side_by_side: false }
    }

    pub fn panes(&self) -> &'static [Pane] {
        if self.is_side_by_side { &[Pane::Main, Pane::Comparison] } else { &[Pane::Main] }
    }

    pub fn of_pane(&self, pane: Pane) -> Setup {
        let mut setup = self.game.clone();
        if self.is_side_by_side {
            setup.rules.collisions = match pane {
                Pane::Main => Collisions::Exact,
                Pane::Comparison => Collisions::Frames,
            };
        }
        setup
    }
}
