//! What goes in and out of the laboratory: links and commands, games files and scene files.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    drawer::Drawer,
    editor::Editor,
    game::{
        playback::Playback,
        setup::{LabSetup, ShowsQuadtree},
        start::{attempt, open_with, start},
    },
    series::{SeriesList, watched::Watched},
};
use crate::{
    eater::{
        Error, Rules, Scene,
        experiment::fresh_seed,
        files::{games::Layout, scene::Outside},
        setup::{NamedScene, Setup, command_line},
        views::Views,
    },
    gui::{
        kit::frame::Frame,
        services::{
            notice::{Notice, Offer},
            platform::{self, FileKind, OpenedFile, PlatformRequest},
            screens::Screen,
        },
    },
};

/// With more, a link could pass the 8,000 characters or so that servers take.
const MOST_BODIES_IN_A_LINK: usize = 50;

pub(super) fn plugin(app: &mut App) {
    let take_files = |mut commands: Commands, mut files: MessageReader<OpenedFile>| {
        if let Some(file) = files.read().filter(|file| file.kind == FileKind::Table).last().cloned()
        {
            commands.queue(attempt(|world| open_scene(world, file.into(), Outside::Refuse)));
        }
    };
    app.add_systems(Update, take_files.in_set(Frame::Act));
}

/// The flags that bring back what is on screen. A link cannot name a file, so it holds the bodies.
fn flags(
    world: &World,
    can_name_file: bool,
) -> Result<impl Iterator<Item = (&'static str, String)>, Error> {
    if Drawer::of(world) == Drawer::Tour {
        return Ok(Vec::from_iter(Views { tour: true, ..default() }.flag()).into_iter());
    }
    let LabSetup { mut game, is_side_by_side, .. } = world.resource::<LabSetup>().clone();
    if let Some(named) = &mut game.scene {
        // How a file is fitted depends on the arena, which may have changed since.
        named.is_file &= can_name_file && !named.is_fitted;
        if !named.is_file && named.scene.bodies().len() > MOST_BODIES_IN_A_LINK {
            return Err(Error::invalid(format_args!(
                "That holds at most {MOST_BODIES_IN_A_LINK} bodies of your own. Save the scene, and share its file."
            )));
        }
    }
    let views = Views {
        side_by_side: is_side_by_side,
        quadtree: world.resource::<ShowsQuadtree>().0,
        tour: false,
    };
    Ok(game.flags().chain(views.flag()).collect::<Vec<_>>().into_iter())
}

pub fn link_query(world: &World) -> Result<String, Error> {
    let mut query = form_urlencoded::Serializer::new("mode=eater".to_owned());
    Ok(query.extend_pairs(flags(world, false)?).finish())
}

/// Copies the command, or on the web the link, that brings back what is on screen.
pub fn copy(world: &mut World) -> Result<(), Error> {
    let text = match platform::IS_WEB {
        true => link_query(world)?,
        false => format!("boulder-bop eater {}", command_line(flags(world, true)?)),
    };
    world.write_message(PlatformRequest::Copy(text));
    Ok(())
}

/// Saves every series in one games file, or with none the games that were watched.
pub fn save_games(world: &mut World) -> Result<(), Error> {
    let (series, watched) = (world.resource::<SeriesList>(), world.resource::<Watched>());
    let mut bytes = Layout::PRESENT.header();
    if let Some(percent) = series.replayed_percent() {
        return Err(Error::invalid(format_args!(
            "The series of your last visit are being played again, and are at {percent}%. Save once they are whole."
        )));
    } else if series.games_played() > 0 {
        series.write_rows(&mut bytes)?;
    } else if watched.games_played() > 0 {
        watched.write_rows(&mut bytes);
    } else {
        return Err(Error::invalid("No game has ended yet. Finish one, or run a series."));
    }
    world.write_message(PlatformRequest::Save {
        name: "eater-games",
        kind: FileKind::Table,
        bytes,
    });
    Ok(())
}

pub fn save_scene(world: &mut World) -> Result<(), Error> {
    world.resource_mut::<Editor>().keep();
    let mut bytes = Vec::new();
    if let Some(named) = &world.resource::<LabSetup>().game.scene {
        named.scene.write_csv(&mut bytes).map_err(Error::invalid)?;
        world.write_message(PlatformRequest::Save {
            name: "eater-scene",
            kind: FileKind::Table,
            bytes,
        });
    }
    Ok(())
}

pub fn pick_scene(world: &mut World) -> Result<(), Error> {
    world.write_message(PlatformRequest::PickFile(FileKind::Table));
    Ok(())
}

/// Opens a scene file. If it lies outside the arena, the player is offered to have it fitted.
fn open_scene(world: &mut World, file: Arc<OpenedFile>, outside: Outside) -> Result<(), Error> {
    let rules = Rules { add_dots: 0, ..world.resource::<LabSetup>().game.rules.clone() };
    let scene =
        match Scene::read(&file.bytes, &rules, outside).map_err(|error| error.within(&file.name)) {
            Ok(scene) => scene,
            Err(error) if Scene::read(&file.bytes, &rules, Outside::Fit).is_ok() => {
                let fit = move |world: &mut World| {
                    let file = file.clone();
                    attempt(|world| open_scene(world, file, Outside::Fit)).apply(world)
                };
                world.write_message(Notice::Offer(error.to_string(), Offer::new("Fit it", fit)));
                return Ok(());
            }
            Err(error) => return Err(error),
        };
    let before = world.resource::<LabSetup>().game.clone();
    let scene =
        NamedScene { is_fitted: outside == Outside::Fit, ..NamedScene::new(&file.name, scene) };
    show(world, Setup { rules, scene: Some(scene), seed: fresh_seed() })?;
    if before.scene.as_ref().is_some_and(|scene| world.resource::<Editor>().made(scene)) {
        let bring_back = move |world: &mut World| {
            let before = before.clone();
            attempt(|world| show(world, before)).apply(world)
        };
        let words = "The scene that you were editing is kept.".to_owned();
        world.write_message(Notice::Offer(words, Offer::new("Bring it back", bring_back)));
    }
    Ok(())
}

/// Plays a game in the laboratory, which opens if need be.
fn show(world: &mut World, game: Setup) -> Result<(), Error> {
    world.resource_mut::<Playback>().is_paused = false;
    match **world.resource::<State<Screen>>() {
        Screen::Arcade => {
            return Err(Error::invalid("Scenes open from the title screen or in the simulation."));
        }
        Screen::Laboratory => {
            Drawer::Closed.open(world);
            start(world, |lab| *lab = LabSetup::of(game))?;
        }
        Screen::Title => open_with(world, LabSetup::of(game)),
    }
    Ok(())
}
