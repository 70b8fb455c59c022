//! The title screen.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::difficulty_row;
use crate::gui::{
    actions::Action,
    art::{Art, Emblem},
    form::Form,
    platform,
    saves::Saves,
    screens::Menu,
    theme::{
        Panel, palette,
        widget::{self, Look},
    },
};

pub(super) fn build(mut commands: Commands, mut art: Art, form: Res<Form>, saves: Res<Saves>) {
    let (direction, justify, logo_height) = match *form {
        Form::Roomy => (FlexDirection::Column, JustifyContent::Center, 250.0),
        // The field plays between the logo and the buttons.
        Form::Narrow => (FlexDirection::Column, JustifyContent::SpaceBetween, 170.0),
        Form::Short => (FlexDirection::Row, JustifyContent::Center, 160.0),
    };
    let padding =
        if *form == Form::Roomy { UiRect::bottom(px(90)) } else { UiRect::vertical(vh(5)) };
    let root = Node {
        flex_direction: direction,
        justify_content: justify,
        row_gap: px(14),
        column_gap: px(16),
        padding,
        ..widget::whole_window()
    };
    let difficulty = saves.settings().difficulty;
    commands.spawn((Panel, TabGroup::modal(), root)).with_children(|root| {
        root.spawn(Node { align_items: AlignItems::Center, ..widget::column() }).with_children(
            |top| {
                top.spawn(art.emblem(Emblem::Logo, logo_height));
                let line = match saves.table(difficulty).next() {
                    Some(best) => {
                        format!("Best {}, on level {}", widget::grouped(best.score), best.level)
                    }
                    None => "Three bunkers. One hungry sky.".to_owned(),
                };
                top.spawn((widget::bold(line, 18.0, palette::TEXT), widget::shadow()));
            },
        );
        root.spawn(Node { width: px(310), row_gap: px(8), ..widget::column() }).with_children(
            |menu| {
                menu.spawn(widget::button(
                    "Play",
                    Action::Play,
                    Look::Primary,
                    Node { height: px(56), ..widget::button_node() },
                ));
                difficulty_row(menu, difficulty, Action::SetDifficulty);
                widget::button_row(menu, &[("Eater simulation", Action::OpenLab, Look::Plain)]);
                let last = [
                    ("Scores", Action::Open(Menu::Scores), Look::Plain),
                    ("Settings", Action::Open(Menu::Settings), Look::Plain),
                    ("Quit", Action::Quit, Look::Plain),
                ];
                widget::button_row(menu, if platform::IS_WEB { &last[..2] } else { &last });
            },
        );
    });
}
