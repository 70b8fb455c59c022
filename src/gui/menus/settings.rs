//! The settings menu.

use bevy::prelude::*;

use super::card;
use crate::gui::{
    actions::Action,
    form::Form,
    platform,
    saves::Saves,
    theme::{
        palette,
        widget::{self, Look},
    },
};

pub(super) fn build(mut commands: Commands, form: Res<Form>, saves: Res<Saves>) {
    let settings = saves.settings();
    let is_short = *form == Form::Short;
    card(&mut commands, *form, if is_short { 640.0 } else { 400.0 }, "Settings", |card| {
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(if is_short { 2 } else { 1 }, 1.0),
            row_gap: px(8),
            column_gap: px(28),
            ..default()
        };
        card.spawn(grid).with_children(|grid| {
            let line = |name: &str| {
                let label =
                    (widget::text(name, 15.0, palette::TEXT), Node { flex_grow: 1.0, ..default() });
                (Node { align_items: AlignItems::Center, ..widget::row() }, children![label])
            };
            grid.spawn(line("Volume")).with_children(|line| {
                line.spawn(widget::button(
                    "−",
                    Action::Quieter,
                    Look::Plain,
                    widget::button_node(),
                ));
                let value = widget::bold(format!("{}%", settings.volume), 15.0, palette::TEXT);
                line.spawn((value, widget::centred(), Node { width: px(48), ..default() }));
                line.spawn(widget::button("+", Action::Louder, Look::Plain, widget::button_node()));
            });
            for (name, action, is_on) in [
                ("Sound", Action::ToggleMute, Some(!settings.muted)),
                // A browser leaves full screen without telling the game.
                (
                    "Full screen",
                    Action::ToggleFullScreen,
                    (!platform::IS_WEB).then_some(settings.full_screen),
                ),
                ("Reduced motion", Action::ToggleMotion, Some(settings.reduced_motion)),
                ("Reduced flashes", Action::ToggleFlashes, Some(settings.reduced_flashes)),
            ] {
                let label = is_on.map_or("Switch", |is_on| if is_on { "On" } else { "Off" });
                let node = Node { width: px(148), ..widget::button_node() };
                grid.spawn(line(name)).with_child(widget::button(
                    label,
                    action,
                    Look::chosen_if(is_on == Some(true)),
                    node,
                ));
            }
        });
        widget::button_row(card, &[("Done", Action::Back, Look::Primary)]);
    });
}
