//! The drawer of everything else.

use bevy::prelude::*;

use crate::gui::{
    kit::{
        binding::bind,
        button::{Caption, Look, button, go_to},
        layout::row,
    },
    laboratory::{
        editor::files::FileIntent,
        game::{controls::rules::leave_scene_button, intents::GameIntent},
        share::copy_button,
        tour::intents::TourIntent,
        widgets::{close_button, explained, heading, intent_button},
    },
    services::{
        screens::Screen,
        settings::settings,
        shortcuts::{Shortcut, send},
    },
};

pub fn spawn(drawer: &mut ChildSpawnerCommands) {
    let tour = explained("Tour", "two minutes, from a guess to the reason why", TourIntent::Begin);
    let mute = bind(|world| Caption(if settings(world).muted { "Unmute" } else { "Mute" }.into()));
    drawer.spawn((row(), children![heading("Menu"), close_button()]));
    drawer.spawn((row(), children![tour]));
    drawer.spawn((
        row(),
        children![
            intent_button("Next game", GameIntent::NextGame),
            intent_button("Same again", GameIntent::SameAgain)
        ],
    ));
    drawer.spawn((row(), children![copy_button(), intent_button("Open scene", FileIntent::Pick)]));
    drawer.spawn(leave_scene_button());
    drawer.spawn((
        row(),
        children![
            (button("Mute", Look::Plain, send(Shortcut::Mute)), mute),
            button("Title", Look::Plain, go_to(Screen::Title))
        ],
    ));
}
