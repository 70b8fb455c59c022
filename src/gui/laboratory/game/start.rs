//! Starts the games on screen, and keeps them while the laboratory is closed.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    beginning::Beginning,
    playback::{Playback, fail},
    setup::{GameStarted, LabSetup},
};
use crate::{
    eater::{
        Error,
        play::{self, GameState, SavedGame},
    },
    gui::services::{notice::Notice, screens::Screen},
    physics,
};

/// The main game, saved while the laboratory is closed, since the arcade game uses the same world.
#[derive(Resource)]
struct Parked(SavedGame);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Laboratory), open)
        .add_systems(OnExit(Screen::Laboratory), park);
}

/// Changes which game is on screen.
#[derive(SystemParam)]
pub struct GameOnScreen<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub playback: ResMut<'w, Playback>,
    pub(super) setup: ResMut<'w, LabSetup>,
}

impl GameOnScreen<'_, '_> {
    pub fn setup(&self) -> &LabSetup {
        &self.setup
    }

    /// Changes the setup, and puts its game at its beginning. If that is refused, nothing changes.
    ///
    /// The setup changes at once, and the bodies when this system's commands are applied.
    pub fn start(&mut self, change: impl FnOnce(&mut LabSetup)) -> Result<(), Error> {
        let mut setup = self.setup.clone();
        change(&mut setup);
        let beginning = Beginning::of(setup.clone())?;
        let has_new_arena = setup.game.rules.arena != self.setup.game.rules.arena;
        *self.setup = setup;
        self.commands.queue(move |world: &mut World| {
            beginning.restore(world).unwrap_or_else(|error| fail(world, error))
        });
        self.commands.trigger(GameStarted { has_new_arena });
        Ok(())
    }

    /// As [`Self::start`], and the game plays even if the last was paused.
    pub fn play(&mut self, change: impl FnOnce(&mut LabSetup)) -> Result<(), Error> {
        self.start(change).map(|()| self.playback.is_paused = false)
    }

    /// Opens the laboratory on `setup`, in place of the game that it had.
    pub fn open_with(&mut self, setup: LabSetup) {
        *self.setup = setup;
        self.playback.is_paused = false;
        self.commands.remove_resource::<Parked>();
        self.commands.set_state(Screen::Laboratory);
    }
}

fn open(world: &mut World) -> Result {
    if let Some(Parked(game)) = world.remove_resource() {
        game.restore(world);
        return Ok(());
    }
    // A link's setup may be refused. The classic game then plays, under a notice that says why.
    let beginning = Beginning::of(world.resource::<LabSetup>().clone()).or_else(|error| {
        world.write_message(Notice::Problem(error.to_string()));
        world.insert_resource(LabSetup::default());
        Beginning::of(world.resource::<LabSetup>().clone())
    })?;
    beginning.restore(world)?;
    world.trigger(GameStarted { has_new_arena: false });
    Ok(())
}

fn park(world: &mut World) {
    world.insert_resource(Parked(SavedGame::take(world)));
    if let Some(game) = world.remove_resource::<GameState>() {
        physics::reset(world, play::laws(&game.rules));
    }
}
