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
        Error, Rule, Rules, Scene,
        experiment::{NamedScene, Setup, fresh_seed},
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

/// The flags that replay `setup`, without those that are at their defaults.
fn flags(setup: &Setup) -> impl Iterator<Item = (&'static str, String)> {
    let changed =
        Rule::ALL.into_iter().filter(|&rule| setup.rules.get(rule) != Rules::default().get(rule));
    let source = match &setup.scene {
        Some(scene) => ("scene", format!("'{}'", scene.name.replace('\'', r"'\''"))),
        None => ("seed", setup.seed.to_string()),
    };
    changed.map(|rule| (rule.flag(), setup.rules.get(rule))).chain([source])
}

/// Copies the command, or on the web the link, that replays the game.
pub fn copy(world: &mut World) -> Result<(), Error> {
    let setup = &world.resource::<LabSetup>().game;
    let text = if !platform::IS_WEB {
        let flags: String =
            flags(setup).map(|(flag, value)| format!(" --{flag} {value}")).collect();
        format!("boulder-bop eater{flags}")
    } else if setup.scene.is_none() {
        form_urlencoded::Serializer::new("mode=eater".to_owned())
            .extend_pairs(flags(setup))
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
    world.write_message(PlatformRequest::Save { name: "eater-games", bytes: series.games_file() });
    Ok(())
}

fn open_scene(world: &mut World, OpenedFile { name, bytes }: OpenedFile) -> Result<(), Error> {
    let screen = **world.resource::<State<Screen>>();
    if screen == Screen::Arcade {
        return Err(Error::invalid("Scenes open from the title screen or in the simulation."));
    }
    let rules = world.resource::<LabSetup>().game.rules.clone();
    let scene = Scene::from_csv(&bytes, &rules).map_err(|error| error.within(&name))?.into();
    let scene = Some(NamedScene { name: name.replace(char::is_control, " "), scene });
    let setup = LabSetup::of(Setup { rules, scene, seed: fresh_seed() });
    world.resource_mut::<Playback>().is_paused = false;
    if screen == Screen::Laboratory {
        return start(world, |lab| *lab = setup);
    }
    open_with(world, setup);
    Ok(())
}
