//! The drawer of everything else.

use bevy::prelude::*;

use super::actions;
use crate::gui::{
    kit::{
        binding::bind,
        button::{Caption, Look, button, go_to},
        layout::row,
    },
    laboratory::{
        drawer::Drawer,
        game::controls::rules::way_back,
        share,
        widgets::{close_button, does, explained, heading},
    },
    services::{
        platform,
        screens::Screen,
        settings::settings,
        shortcuts::{Shortcut, send},
    },
};

pub const COPY: &str = if platform::IS_WEB { "Copy link" } else { "Copy command" };

pub fn spawn(drawer: &mut ChildSpawnerCommands) {
    let tour =
        explained("Tour", "two minutes, from a guess to the reason why", |world: &mut World| {
            Drawer::Tour.open(world);
            Ok(())
        });
    let mute = bind(|world| Caption(if settings(world).muted { "Unmute" } else { "Mute" }.into()));
    drawer.spawn((row(), children![heading("Menu"), close_button()]));
    drawer.spawn((row(), children![tour]));
    drawer.spawn((
        row(),
        children![does("Next game", actions::next_game), does("Same again", actions::same_again)],
    ));
    drawer
        .spawn((row(), children![does(COPY, share::copy), does("Open scene", share::pick_scene)]));
    drawer.spawn(way_back());
    drawer.spawn((
        row(),
        children![
            (button("Mute", Look::Plain, send(Shortcut::Mute)), mute),
            button("Title", Look::Plain, go_to(Screen::Title))
        ],
    ));
}
