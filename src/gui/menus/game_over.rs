//! Game over: the run's figures, the best ten, and one press to go again.

use bevy::prelude::*;

use super::{accuracy, card, difficulty_name, figures_row, scores};
use crate::{
    bop::run::Run,
    gui::{
        actions::Action,
        field::Session,
        form::Form,
        saves::Saves,
        theme::widget::{self, Look},
    },
};

pub(super) fn build(
    mut commands: Commands,
    form: Res<Form>,
    run: Res<Run>,
    session: If<Res<Session>>,
    saves: Res<Saves>,
) {
    let figures = run.figures;
    let is_record =
        saves.table(run.difficulty).next().is_some_and(|best| best.game == session.game);
    card(
        &mut commands,
        *form,
        scores::width(*form),
        if is_record { "A new best!" } else { "Game over" },
        |card| {
            figures_row(
                card,
                &[
                    (
                        widget::grouped(figures.score),
                        &format!("on {}", difficulty_name(run.difficulty).to_lowercase()),
                    ),
                    (figures.level.to_string(), "level"),
                    (accuracy(figures.hits as usize, figures.shots as usize), "accuracy"),
                    (figures.best_chain.to_string(), "best chain"),
                ],
            );
            scores::table(card, *form, &saves, run.difficulty, Some(session.game));
            widget::button_row(
                card,
                &[
                    ("Play again", Action::Play, Look::Primary),
                    ("Title", Action::Title, Look::Plain),
                ],
            );
        },
    );
}
