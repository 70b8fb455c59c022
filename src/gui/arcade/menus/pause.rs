//! The pause menu.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    bop::run::Run,
    gui::{
        arcade::{session::restart, state::ArcadeMenu},
        kit::{
            button::{Look, button, go_to},
            card::{card, figures_row, footnote},
            layout, text,
            window_shape::{WindowShape, add_panel},
        },
        services::{screens::Screen, settings::settings_card},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::Pause, spawn);
    add_panel(app, ArcadeMenu::Settings, |mut commands: Commands, shape: Res<WindowShape>| {
        settings_card(&mut commands, *shape, go_to(ArcadeMenu::Pause))
    });
}

fn spawn(mut commands: Commands, shape: Res<WindowShape>, run: Res<Run>) -> Entity {
    card(&mut commands, *shape, 400.0, "Paused", |card| {
        figures_row(
            card,
            &[
                (text::grouped(run.figures.score), "score"),
                (run.figures.level.to_string(), "level"),
                (text::grouped(run.next_rebuild()), "wins a bunker"),
            ],
        );
        card.spawn((
            layout::row(),
            children![button("Resume", Look::Primary, go_to(ArcadeMenu::None))],
        ));
        card.spawn((
            layout::row(),
            children![
                button("Restart", Look::Plain, |_: On<Activate>, mut commands: Commands| restart(
                    &mut commands
                )),
                button("Settings", Look::Plain, go_to(ArcadeMenu::Settings)),
                button("Title", Look::Plain, go_to(Screen::Title)),
            ],
        ));
        card.spawn(footnote(
            "Click or tap to fire. Or aim with the arrows or a stick, and fire with Space or A.",
        ));
    })
}
