//! Game over: the run's figures, the best ten, and one press to go again.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    accuracy,
    journey::{build_line, holdings},
    scores,
};
use crate::{
    bop::run::Run,
    gui::{
        arcade::{
            art::Art,
            session::{Session, restart},
            state::ArcadeMenu,
        },
        kit::{
            button::{Look, button, go_to},
            card::{card, figures_row},
            layout, palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::{
            saves::{Edition, Saves},
            screens::Screen,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::GameOver, spawn);
}

fn spawn(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    run: Res<Run>,
    session: Res<Session>,
    saves: Res<Saves>,
) -> Entity {
    let figures = run.figures;
    let place = saves.best_scores(run.difficulty).position(|entry| entry.game == session.game);
    // A first score beats nothing.
    let is_new_best = place == Some(0) && saves.best_scores(run.difficulty).count() > 1;
    let is_short = *shape == WindowShape::Short;
    let heading = if is_new_best && is_short { "Game over: a new best!" } else { "Game over" };
    card(&mut commands, *shape, scores::width(*shape), heading, |card| {
        if is_new_best && !is_short {
            card.spawn((text::bold("A new best!", 18.0, palette::PLAYER), text::centred()));
        }
        figures_row(
            card,
            &[
                (
                    text::grouped(figures.score),
                    &format!("on {}", run.difficulty.name().to_lowercase()),
                ),
                (figures.level.to_string(), "level"),
                (accuracy(figures.hits as usize, figures.shots as usize), "accuracy"),
                (figures.best_chain.to_string(), "best chain"),
            ],
        );
        holdings(card, &mut art, &run, if *shape == WindowShape::Roomy { 32.0 } else { 24.0 });
        build_line(&run).filter(|_| !is_short).map(|line| card.spawn(line));
        scores::list(
            card,
            *shape,
            |world| (world.resource::<Run>().difficulty, Edition::FourSkies),
            place,
        );
        let again = |_: On<Activate>, mut commands: Commands| restart(&mut commands);
        card.spawn((
            layout::row(),
            children![
                button("Play again", Look::Primary, again),
                button("Title", Look::Plain, go_to(Screen::Title))
            ],
        ));
    })
}
