//! The best ten scores.

use bevy::prelude::*;

use super::{card, difficulty_row};
use crate::{
    bop::Difficulty,
    gui::{
        actions::Action,
        form::Form,
        saves::Saves,
        screens::Menu,
        theme::{
            palette,
            widget::{self, Look},
        },
    },
};

pub(super) fn build(
    mut commands: Commands,
    form: Res<Form>,
    saves: Res<Saves>,
    menu: Res<State<Menu>>,
    mut actions: MessageReader<Action>,
    mut shown: Local<Difficulty>,
) {
    if menu.is_changed() {
        *shown = saves.settings().difficulty;
    }
    for action in actions.read() {
        if let &Action::ShowScores(difficulty) = action {
            *shown = difficulty;
        }
    }
    card(&mut commands, *form, width(*form), "Best scores", |card| {
        difficulty_row(card, *shown, Action::ShowScores);
        table(card, *form, &saves, *shown, None);
        widget::button_row(card, &[("Done", Action::Back, Look::Primary)]);
    });
}

/// The width of a card that holds the table.
pub(super) fn width(form: Form) -> f32 {
    if form == Form::Short { 640.0 } else { 420.0 }
}

/// The table, with the entry of the game `just_played` picked out.
pub(super) fn table(
    parent: &mut ChildSpawnerCommands,
    form: Form,
    saves: &Saves,
    difficulty: Difficulty,
    just_played: Option<u64>,
) {
    let columns = if form == Form::Short { 2 } else { 1 };
    let grid = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_template_rows: RepeatedGridTrack::px(10 / columns, 23.0),
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: px(20),
        ..default()
    };
    parent.spawn(grid).with_children(|grid| {
        let mut scores = saves.table(difficulty);
        for rank in 1..=10 {
            let entry = scores.next();
            let is_new = entry.is_some_and(|entry| Some(entry.game) == just_played);
            let (fill, ink, quiet) = if is_new {
                (palette::GOLD, palette::INK, palette::INK)
            } else {
                (Color::NONE, palette::TEXT, palette::QUIET)
            };
            let score = entry.map_or_else(|| "–".to_owned(), |entry| widget::grouped(entry.score));
            let detail =
                entry.map(|entry| format!("level {}, chain {}", entry.level, entry.best_chain));
            let line = Node {
                align_items: AlignItems::Center,
                padding: UiRect::horizontal(px(8)),
                border_radius: BorderRadius::all(px(6)),
                ..widget::row()
            };
            grid.spawn((
                line,
                BackgroundColor(fill),
                children![
                    (
                        widget::text(rank.to_string(), 13.0, quiet),
                        Node { width: px(22), ..default() }
                    ),
                    (widget::bold(score, 15.0, ink), Node { flex_grow: 1.0, ..default() }),
                    widget::text(detail.unwrap_or_default(), 13.0, quiet),
                ],
            ));
        }
    });
}
