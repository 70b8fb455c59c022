//! What goes in and out of the laboratory: links and commands, games files and scene files.

use bevy::prelude::*;

use super::{
    playback::Playback,
    series::Series,
    setup::LabSetup,
    start::{attempt, open_with, start},
};
use crate::{
    eater::{
        Error, Scene,
        experiment::fresh_seed,
        setup::{NamedScene, Setup},
    },
    gui::{
        kit::frame::Frame,
        services::{
            platform::{self, OpenedFile, PlatformRequest},
            screens::Screen,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let take_files = |mut commands: Commands, mut files: ResMut<Messages<OpenedFile>>| {
        if let Some(file) = files.drain().last() {
            commands.queue(attempt(|world| open_scene(world, file)));
        }
    };
    app.add_systems(Update, take_files.in_set(Frame::Act));
}

/// Copies the command, or on the web the link, that replays the game.
pub fn copy(world: &mut World) -> Result<(), Error> {
    let setup = &world.resource::<LabSetup>().game;
    let text = if !platform::IS_WEB {
        format!("boulder-bop eater {}", setup.command_line())
    } else if setup.scene.is_none() {
        form_urlencoded::Serializer::new("mode=eater".to_owned())
            .extend_pairs(setup.flags())
            .finish()
    } else {
        return Err(Error::invalid("A link cannot hold a scene. Share the scene's file instead."));
    };
    world.write_message(PlatformRequest::Copy(text));
    Ok(())
}

pub fn save_series(world: &mut World) -> Result<(), Error> {
    let series = world.resource::<Series>();
    if series.games_played() == 0 {
        return Err(Error::invalid("No game has ended yet. Finish one, or run a series."));
    }
    world.write_message(PlatformRequest::Save { name: "eater-games", bytes: series.games_file()? });
    Ok(())
}

fn open_scene(world: &mut World, OpenedFile { name, bytes }: OpenedFile) -> Result<(), Error> {
    let screen = **world.resource::<State<Screen>>();
    if screen == Screen::Arcade {
        return Err(Error::invalid("Scenes open from the title screen or in the simulation."));
    }
    let rules = world.resource::<LabSetup>().game.rules.clone();
    let scene = Scene::from_csv(&bytes, &rules).map_err(|error| error.within(&name))?;
    let scene = Some(NamedScene::new(&name, scene));
    let setup = LabSetup::of(Setup { rules, scene, seed: fresh_seed() });
    world.resource_mut::<Playback>().is_paused = false;
    if screen == Screen::Laboratory {
        return start(world, |lab| *lab = setup);
    }
    open_with(world, setup);
    Ok(())
}
