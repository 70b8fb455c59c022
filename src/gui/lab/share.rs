//! What goes in and out of the laboratory: links and commands, games files and scene files.

use bevy::prelude::*;

use super::{Lab, LabAction, act, open};
use crate::{
    eater::{
        Rule, Rules, Scene,
        experiment::{NamedScene, Setup, fresh_seed},
    },
    gui::{Frame, actions::Action, notice::Notice, platform, screens::Screen, theme::Rebuild},
};

/// A job for the desktop or the page, which each do it their own way.
#[derive(Message, Debug, PartialEq)]
pub enum Errand {
    /// A command, or on the web the query of a link.
    Copy(String),
    Save {
        name: &'static str,
        text: String,
    },
    PickScene,
    /// A value is being edited, which may need a dialog.
    Ask {
        name: String,
        value: String,
    },
}

/// A file that was picked or dropped.
#[derive(Message)]
pub struct SceneFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Errand>()
        .add_message::<SceneFile>()
        .add_systems(Update, (send_errands.after(act), open_scene).in_set(Frame::Act));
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

fn send_errands(
    mut actions: MessageReader<Action>,
    lab: If<Res<Lab>>,
    mut errands: MessageWriter<Errand>,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read() {
        let errand = match action {
            Action::Lab(LabAction::Copy) if !platform::IS_WEB => {
                let flags: String =
                    flags(&lab.setup).map(|(flag, value)| format!(" --{flag} {value}")).collect();
                Ok(Errand::Copy(format!("boulder-bop eater{flags}")))
            }
            Action::Lab(LabAction::Copy) if lab.setup.scene.is_some() => {
                Err("A link cannot hold a scene. Share the scene's file instead.")
            }
            Action::Lab(LabAction::Copy) => {
                let mut query = form_urlencoded::Serializer::new("mode=eater".to_owned());
                Ok(Errand::Copy(query.extend_pairs(flags(&lab.setup)).finish()))
            }
            Action::Lab(LabAction::SaveSeries) if lab.series.games_played() == 0 => {
                Err("No game has ended yet. Finish one, or run a series.")
            }
            Action::Lab(LabAction::SaveSeries) => {
                Ok(Errand::Save { name: "eater-games", text: lab.series.games_file() })
            }
            Action::Lab(LabAction::OpenScene) => Ok(Errand::PickScene),
            &Action::Lab(LabAction::Edit(knob)) if lab.typing.is_some() => {
                Ok(Errand::Ask { name: knob.name(), value: lab.value_of(knob) })
            }
            _ => continue,
        };
        match errand {
            Ok(errand) => drop(errands.write(errand)),
            Err(reason) => drop(notices.write(Notice::Problem(reason.to_owned()))),
        }
    }
}

fn open_scene(
    mut commands: Commands,
    mut files: MessageReader<SceneFile>,
    screen: Res<State<Screen>>,
    lab: Option<Res<Lab>>,
    mut notices: MessageWriter<Notice>,
    mut rebuilds: MessageWriter<Rebuild>,
) {
    let Some(SceneFile { name, bytes }) = files.read().last() else {
        return;
    };
    if **screen == Screen::Bop {
        notices.write(Notice::Problem(
            "Scenes open from the title screen or in the simulation.".to_owned(),
        ));
        return;
    }
    let rules = lab.map_or_else(Rules::default, |lab| lab.setup.rules.clone());
    match Scene::from_csv(bytes, &rules) {
        Ok(scene) => {
            let scene =
                Some(NamedScene { name: name.replace(char::is_control, " "), scene: scene.into() });
            commands.queue(move |world: &mut World| {
                open(world, Some(Setup { rules, scene, seed: fresh_seed() }))
            });
            rebuilds.write_default();
        }
        Err(error) => drop(notices.write(Notice::Problem(format!("{name}: {error}")))),
    }
}
