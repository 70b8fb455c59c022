//! The menus that lie over Boulder Bop.

mod game_over;
mod pause;
mod scores;
mod settings;
mod title;
mod upgrade;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    Frame,
    actions::Action,
    form::Form,
    screens::Menu,
    theme::{
        Panel, palette,
        widget::{self, Look},
    },
};
use crate::bop::Difficulty;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            title::build.run_if(in_state(Menu::Main)),
            pause::build.run_if(in_state(Menu::Pause)),
            settings::build.run_if(in_state(Menu::Settings)),
            scores::build.run_if(in_state(Menu::Scores)),
            upgrade::build.run_if(in_state(Menu::Upgrade)),
            game_over::build.run_if(in_state(Menu::GameOver)),
        )
            .in_set(Frame::Rebuild),
    );
}

/// A card in the middle of the dimmed window, under a heading.
fn card(
    commands: &mut Commands,
    form: Form,
    width: f32,
    heading: &str,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let (padding, gap, heading_size) =
        if form == Form::Short { (12, 6, 24.0) } else { (20, 10, 36.0) };
    let frame = Node {
        width: px(width),
        max_width: percent(95),
        padding: px(padding).into(),
        row_gap: px(gap),
        ..widget::card_node()
    };
    let veil = (
        Panel,
        TabGroup::modal(),
        widget::whole_window(),
        BackgroundColor(palette::INK.with_alpha(0.62)),
    );
    commands.spawn(veil).with_children(|veil| {
        veil.spawn((frame, BackgroundColor(palette::PANEL), BorderColor::all(palette::EDGE)))
            .with_children(|card| {
                card.spawn((widget::bold(heading, heading_size, palette::GOLD), widget::centred()));
                fill(card);
            });
    });
}

/// Figures side by side, each over its name.
fn figures_row(parent: &mut ChildSpawnerCommands, figures: &[(String, &str)]) {
    parent.spawn(widget::row()).with_children(|row| {
        for (value, name) in figures {
            let cell = Node {
                align_items: AlignItems::Center,
                row_gap: px(0),
                ..widget::sharing(widget::column())
            };
            row.spawn((
                cell,
                children![
                    widget::bold(value, 20.0, palette::TEXT),
                    (widget::text(*name, 13.0, palette::QUIET), widget::centred())
                ],
            ));
        }
    });
}

fn accuracy(hits: usize, shots: usize) -> String {
    (100 * hits).checked_div(shots).map_or_else(|| "–".to_owned(), |percent| format!("{percent}%"))
}

fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Normal => "Normal",
        Difficulty::Hard => "Hard",
    }
}

fn difficulty_row(
    parent: &mut ChildSpawnerCommands,
    chosen: Difficulty,
    action: fn(Difficulty) -> Action,
) {
    let button = |difficulty| {
        (difficulty_name(difficulty), action(difficulty), Look::chosen_if(difficulty == chosen))
    };
    widget::button_row(
        parent,
        &[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(button),
    );
}
