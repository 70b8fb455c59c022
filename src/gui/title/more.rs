//! What the title screen has no room for.

use bevy::{prelude::*, ui_widgets::Activate};

use super::menu::TitleMenu;
use crate::{
    bop::{
        Battery,
        run::{Run, rival::Edition},
    },
    gui::{
        arcade::menus::scores::ScoresShown,
        kit::{
            button::{Look, button, go_to},
            card::card,
            layout,
            window_shape::{WindowShape, add_panel},
        },
        services::{
            platform,
            saves::{Saves, Table},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, TitleMenu::More, spawn);
}

fn spawn(mut commands: Commands, shape: Res<WindowShape>) -> Entity {
    let quit = |_: On<Activate>, mut exit: MessageWriter<AppExit>| {
        exit.write(AppExit::Success);
    };
    card(&mut commands, *shape, 400.0, "More", |card| {
        card.spawn(layout::row()).with_children(|row| {
            row.spawn(button("Scores", Look::Plain, show_scores));
            row.spawn(button("Almanac", Look::Plain, go_to(TitleMenu::Almanac)));
            row.spawn(button("Settings", Look::Plain, go_to(TitleMenu::Settings)));
            if !platform::IS_WEB {
                row.spawn(button("Quit", Look::Plain, quit));
            }
        });
        card.spawn((
            layout::row(),
            children![button("Done", Look::Primary, go_to(TitleMenu::Main))],
        ));
    })
}

fn show_scores(_: On<Activate>, mut commands: Commands, saves: Res<Saves>, run: Res<Run>) {
    // The game behind the title is on the field that a new run would have.
    let field = run.field;
    let (difficulty, battery) = (saves.settings().difficulty, saves.chosen_loadout().battery);
    // Someone who has only earlier scores must not think that they are gone.
    let earlier = saves.edition_before(Edition::PRESENT).filter(|_| {
        battery == Battery::default()
            && saves.best_scores(difficulty, field, battery).next().is_none()
    });
    let rules = earlier.unwrap_or(Edition::PRESENT);
    commands.insert_resource(ScoresShown(Table { difficulty, field, battery, rules }));
    commands.set_state(TitleMenu::Scores);
}
