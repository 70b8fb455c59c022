//! The pause menu.

use bevy::prelude::*;

use super::{card, figures_row};
use crate::{
    bop::run::Run,
    gui::{
        actions::Action,
        form::Form,
        screens::Menu,
        theme::{
            palette,
            widget::{self, Look},
        },
    },
};

pub(super) fn build(mut commands: Commands, form: Res<Form>, run: Res<Run>) {
    card(&mut commands, *form, 400.0, "Paused", |card| {
        figures_row(
            card,
            &[
                (widget::grouped(run.figures.score), "score"),
                (run.figures.level.to_string(), "level"),
                (widget::grouped(run.next_rebuild()), "wins a bunker"),
            ],
        );
        widget::button_row(card, &[("Resume", Action::Back, Look::Primary)]);
        widget::button_row(
            card,
            &[
                ("Restart", Action::Play, Look::Plain),
                ("Settings", Action::Open(Menu::Settings), Look::Plain),
                ("Title", Action::Title, Look::Plain),
            ],
        );
        let controls =
            "Click or tap to fire. Or aim with the arrows or a stick, and fire with Space or A.";
        card.spawn((widget::text(controls, 13.0, palette::QUIET), widget::centred()));
    });
}
