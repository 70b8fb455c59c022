//! A new run, with its difficulty, battery and rung, beside the runs that wait.

use bevy::prelude::*;

use super::{loadout, menu::TitleMenu};
use crate::bop::FieldShape;
use crate::gui::{
    arcade::{
        art::Art,
        menus::{parts::loadout::name, scores::difficulty_row},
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

/// As in "level 7", with a daily sky's date or the battery and rung on a line below.
pub(super) fn describe(run: &WaitingRun) -> String {
    let daily = run.options.day.map(|day| format!("Daily sky of {day}"));
    let below = daily.or(name(run.checkpoint.loadout)).map(|words| format!("\n{words}"));
    let tall = if run.checkpoint.field == FieldShape::Tall { ", tall" } else { "" };
    format!("level {}{tall}{}", run.checkpoint.next_level(), below.unwrap_or_default())
}

fn spawn(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    saves: Res<Saves>,
) -> Entity {
    let has_waiting = !saves.waiting_runs().is_empty();
    let is_side_by_side = *shape == WindowShape::Short && has_waiting;
    card(&mut commands, *shape, if is_side_by_side { 660.0 } else { 460.0 }, "New run", |card| {
        let (halves, choices) = match is_side_by_side {
            true => (layout::row(), layout::sharing(layout::column())),
            false => (layout::column(), layout::column()),
        };
        card.spawn(halves).with_children(|halves| {
            halves
                .spawn(Node { row_gap: px(4), ..choices })
                .with_children(|half| choose(half, &mut art, *shape, &saves));
            if has_waiting {
                let width = if is_side_by_side { px(190) } else { auto() };
                let columns = if is_side_by_side { 1 } else { 2 };
                halves
                    .spawn(Node { width, row_gap: px(4), ..layout::column() })
                    .with_children(|half| waiting_runs(half, columns, &saves));
            }
        });
    })
}

fn choose(parent: &mut ChildSpawnerCommands, art: &mut Art, shape: WindowShape, saves: &Saves) {
    difficulty_row(
        parent,
        |world| settings(world).difficulty,
        |world, chosen| {
            world.resource_mut::<Saves>().change_settings(|settings| settings.difficulty = chosen)
        },
    );
    if loadout::is_offered(saves) {
        loadout::battery_row(parent, art, shape, saves);
        loadout::rung_row(parent, saves);
    }
    let start = NextGame::default().on_press(ArcadeMenu::None);
    parent.spawn((
        layout::row(),
        children![
            button("Back", Look::Plain, go_to(TitleMenu::Main)),
            button("Start", Look::Primary, start)
        ],
    ));
}

fn waiting_runs(parent: &mut ChildSpawnerCommands, columns: u16, saves: &Saves) {
    parent.spawn(footnote("Or continue. Up to four wait."));
    let grid = Node { column_gap: px(layout::GAP), row_gap: px(4), ..layout::grid(columns) };
    parent.spawn(grid).with_children(|grid| {
        for run in saves.waiting_runs() {
            let checkpoint = &run.checkpoint;
            let words = format!(
                "{}, {}\n{} points",
                checkpoint.difficulty.name(),
                describe(run),
                text::grouped(checkpoint.figures.score)
            );
            let button = button::sized(
                words.clone(),
                "",
                (Look::Plain, 13.0),
                button::small(),
                continue_run(run.game),
            );
            grid.spawn(button).insert(Caption(words));
        }
    });
}
