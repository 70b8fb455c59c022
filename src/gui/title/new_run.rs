//! A new run and its difficulty, beside the runs that wait.

use bevy::prelude::*;

use super::menu::TitleMenu;
use crate::gui::{
    arcade::{
        menus::scores::difficulty_row,
        next_game::{NextGame, continue_run},
        state::ArcadeMenu,
    },
    kit::{
        button::{self, Caption, Look, button, go_to},
        card::{card, footnote},
        layout, text,
        window_shape::{WindowShape, add_panel},
    },
    services::{
        saves::{Saves, WaitingRun},
        settings::settings,
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, TitleMenu::NewRun, spawn);
}

/// As in "level 7", with the date of a daily sky on a line below.
pub(super) fn describe(run: &WaitingRun) -> String {
    let sky = run.options.day.map(|day| format!("\nDaily sky of {day}")).unwrap_or_default();
    format!("level {}{sky}", run.checkpoint.next_level())
}

fn spawn(mut commands: Commands, shape: Res<WindowShape>, saves: Res<Saves>) -> Entity {
    card(&mut commands, *shape, 460.0, "New run", |card| {
        difficulty_row(
            card,
            |world| settings(world).difficulty,
            |world, chosen| {
                world
                    .resource_mut::<Saves>()
                    .change_settings(|settings| settings.difficulty = chosen)
            },
        );
        let start = NextGame::default().on_press(ArcadeMenu::None);
        card.spawn((
            layout::row(),
            children![
                button("Back", Look::Plain, go_to(TitleMenu::Main)),
                button("Start", Look::Primary, start)
            ],
        ));
        if saves.waiting_runs().is_empty() {
            return;
        }
        card.spawn(footnote("Or continue. Up to four runs wait for you."));
        card.spawn(Node {
            column_gap: px(layout::GAP),
            row_gap: px(layout::GAP),
            ..layout::grid(2)
        })
        .with_children(|grid| {
            for run in saves.waiting_runs() {
                let checkpoint = &run.checkpoint;
                let words = format!(
                    "{}, {}\n{} points",
                    checkpoint.difficulty.name(),
                    describe(run),
                    text::grouped(checkpoint.figures.score)
                );
                grid.spawn(button::named(
                    words.clone(),
                    "",
                    Look::Plain,
                    button::small(),
                    continue_run(run.game),
                ))
                .insert(Caption(words));
            }
        });
    })
}
