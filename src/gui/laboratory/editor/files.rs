//! Opens and saves scene files.

use std::sync::Arc;

use bevy::prelude::*;

use super::edits::Edits;
use crate::{
    eater::{
        Error, Rules, Scene,
        files::scene::Outside,
        setup::{NamedScene, Setup},
    },
    gui::{
        kit::frame::Frame,
        laboratory::{
            drawer::{Drawer, Drawers},
            game::setup::LabSetup,
            intent::report,
        },
        services::{
            notice::{Notice, Offer},
            platform::{FileKind, OpenedFile, PlatformRequest},
            screens::Screen,
        },
    },
    shared::fresh_seed,
};

#[derive(Event, Clone)]
pub enum FileIntent {
    Pick,
    Open(Arc<OpenedFile>, Outside),
    /// Restores the game that an opened file replaced.
    BringBack(Box<Setup>),
    Save,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply.pipe(report)).add_systems(Update, take_files.in_set(Frame::Act));
}

fn take_files(mut commands: Commands, mut files: MessageReader<OpenedFile>) {
    if let Some(file) = files.read().filter(|file| file.kind == FileKind::Table).last() {
        commands.trigger(FileIntent::Open(file.clone().into(), Outside::Refuse));
    }
}

fn apply(
    intent: On<FileIntent>,
    mut edits: Edits,
    screen: Res<State<Screen>>,
    mut drawers: Drawers,
) -> Result<(), Error> {
    let before = edits.game.setup().game.clone();
    // Plays a game in the laboratory, which opens if need be.
    let mut show = |edits: &mut Edits, setup: Setup| match **screen {
        Screen::Arcade => {
            Err(Error::invalid("Scenes open from the title screen or in the simulation."))
        }
        Screen::Laboratory => {
            edits.game.play(|lab| *lab = LabSetup::of(setup)).map(|()| drawers.open(Drawer::Closed))
        }
        Screen::Title => {
            edits.game.open_with(LabSetup::of(setup));
            Ok(())
        }
    };
    match &*intent {
        FileIntent::Pick => {
            _ = edits.game.commands.write_message(PlatformRequest::PickFile(FileKind::Table))
        }
        FileIntent::Open(file, outside) => match read(file, &before.rules, *outside) {
            Ok(setup) => {
                show(&mut edits, setup)?;
                if before.scene.as_ref().is_some_and(|scene| edits.editor.shelf.has_edited(scene)) {
                    let words = "The scene that you were editing is kept.".to_owned();
                    edits.game.commands.write_message(offer(
                        words,
                        "Bring it back",
                        FileIntent::BringBack(before.into()),
                    ));
                }
            }
            Err(error) if read(file, &before.rules, Outside::Fit).is_ok() => {
                let fit = FileIntent::Open(file.clone(), Outside::Fit);
                edits.game.commands.write_message(offer(error.to_string(), "Fit it", fit));
            }
            Err(error) => return Err(error),
        },
        FileIntent::BringBack(setup) => show(&mut edits, Setup::clone(setup))?,
        FileIntent::Save => {
            edits.editor.keep();
            // With its random dots, so that the file plays the game on screen.
            let (name, mut bytes) = ("eater-scene".into(), Vec::new());
            before.starting_scene()?.write_csv(&mut bytes).map_err(Error::invalid)?;
            edits.game.commands.write_message(PlatformRequest::Save {
                name,
                kind: FileKind::Table,
                bytes,
            });
        }
    }
    Ok(())
}

/// The game of a scene file, under the present `rules` but with no random dots.
fn read(file: &OpenedFile, rules: &Rules, outside: Outside) -> Result<Setup, Error> {
    let rules = Rules { add_dots: 0, ..rules.clone() };
    let scene =
        Scene::read(&file.bytes, &rules, outside).map_err(|error| error.within(&file.name))?;
    let scene =
        NamedScene { is_fitted: outside == Outside::Fit, ..NamedScene::new(&file.name, scene) };
    Ok(Setup { rules, scene: Some(scene), seed: fresh_seed() })
}

fn offer(words: String, caption: &'static str, intent: FileIntent) -> Notice {
    Notice::Offer(words, Offer::new(caption, move |commands| commands.trigger(intent.clone())))
}
