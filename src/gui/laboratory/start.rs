//! Starts the games on screen, and keeps them while the laboratory is closed.

use bevy::prelude::*;

use super::{
    panes::{self, Comparison},
    record::Record,
    setup::{GameStarted, LabSetup, Pane},
};
use crate::{
    eater::{
        Collisions, Error,
        play::{self, GameState, SavedGame},
    },
    gui::services::{notice::Notice, screens::Screen},
    physics::{self, Detection},
};

/// The main game, while Boulder Bop has the app's world.
#[derive(Resource)]
struct Parked(SavedGame);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Laboratory), open)
        .add_systems(OnExit(Screen::Laboratory), park);
}

/// Changes the setup and starts its game from the beginning. If it is refused, nothing changes.
pub fn start(world: &mut World, change: impl FnOnce(&mut LabSetup)) -> Result<(), Error> {
    let mut setup = world.resource::<LabSetup>().clone();
    let old_arena = setup.game.rules.arena;
    change(&mut setup);
    let scene = setup.game.starting_scene()?;
    for &pane in setup.panes() {
        if pane == Pane::Comparison {
            world.init_resource::<Comparison>();
        }
        let rules = setup.of_pane(pane).rules;
        let laws = match rules.collisions {
            Collisions::Exact => play::laws(&rules),
            Collisions::Frames => play::laws(&rules).with_detection(Detection::SampledWithMisses),
        };
        panes::change(world, pane, |world| {
            play::start(world, &rules, laws, &scene)
                .map(|()| world.insert_resource(Record::new(&scene)))
        })
        .transpose()?;
    }
    if !setup.is_side_by_side {
        world.remove_resource::<Comparison>();
    }
    let has_new_arena = setup.game.rules.arena != old_arena;
    world.insert_resource(setup);
    world.trigger(GameStarted { has_new_arena });
    Ok(())
}

/// A command that tells the player if `action` is refused.
pub fn attempt(
    action: impl FnOnce(&mut World) -> Result<(), Error> + Send + 'static,
) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let refusal = action(world).err().map(|error| Notice::Problem(error.to_string()));
        world.write_message(refusal.unwrap_or(Notice::Succeeded));
    }
}

/// Makes the laboratory start `setup` when it next opens, and not go on with the game that it had.
pub fn open_with(world: &mut World, setup: LabSetup) {
    world.remove_resource::<Parked>();
    world.insert_resource(setup);
    world.resource_mut::<NextState<Screen>>().set(Screen::Laboratory);
}

fn open(world: &mut World) -> Result {
    match world.remove_resource() {
        Some(Parked(game)) => game.restore(world),
        // A setup from a command, a link or a file has been checked as it was read.
        None => start(world, |_| {})?,
    }
    Ok(())
}

fn park(world: &mut World) {
    world.insert_resource(Parked(SavedGame::take(world)));
    if let Some(game) = world.remove_resource::<GameState>() {
        physics::reset(world, play::laws(&game.rules));
    }
}
