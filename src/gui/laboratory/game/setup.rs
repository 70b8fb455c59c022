//! Which game the laboratory shows.

use bevy::prelude::*;

use crate::{
    eater::{Collisions, Outcome, Rules, setup::Setup},
    physics::BodyId,
    shared::fresh_seed,
};

#[derive(Resource, Clone)]
pub struct LabSetup {
    pub game: Setup,
    /// Whether it is played twice: exactly, and frame by frame.
    pub is_side_by_side: bool,
    /// Whether the player steers a dot of their own in it.
    pub is_joined: bool,
}

/// The player's own dot. It exists while a game is joined.
#[derive(Resource)]
pub struct Player {
    pub id: BodyId,
    /// None once it has been eaten.
    pub mass: Option<f64>,
    /// The pixel of the arena's canvas that it heads for.
    pub pointer: Option<Vec2>,
}

#[derive(Resource, Default)]
pub struct ShowsQuadtree(pub bool);

/// One of the games on screen.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pane {
    /// The game in the app's own world.
    Main,
    /// In side-by-side view, the same game with `Collisions::Frames`, in a world of its own.
    Comparison,
}

/// A game has been set up from its beginning, under the present [`LabSetup`].
#[derive(Event)]
pub struct GameStarted {
    pub has_new_arena: bool,
}

/// A pane's game has come to its end, by play or by scrubbing.
#[derive(Event)]
pub struct GameEnded {
    pub pane: Pane,
    pub outcome: Outcome,
}

impl Default for LabSetup {
    fn default() -> Self {
        Self::of(Setup { rules: Rules::default(), scene: None, seed: fresh_seed() })
    }
}

impl LabSetup {
    pub fn of(game: Setup) -> Self {
        Self { game, is_side_by_side: false, is_joined: false }
    }

    /// Puts the seed's random bodies in place of a scene.
    pub fn leave_scene(&mut self) {
        (self.game.scene, self.game.rules.add_dots) = (None, 0);
    }

    pub fn panes(&self) -> &'static [Pane] {
        if self.is_side_by_side && !self.is_joined {
            &[Pane::Main, Pane::Comparison]
        } else {
            &[Pane::Main]
        }
    }

    pub fn of_pane(&self, pane: Pane) -> Setup {
        let mut setup = self.game.clone();
        if self.is_joined {
            (setup.rules.collisions, setup.rules.speed) = (Collisions::Exact, 1.0);
        } else if self.is_side_by_side {
            setup.rules.collisions = match pane {
                Pane::Main => Collisions::Exact,
                Pane::Comparison => Collisions::Frames,
            };
        }
        setup
    }
}
