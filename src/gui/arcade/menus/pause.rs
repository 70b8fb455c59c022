//! The cards that hold a game still: in a pause, and before it is left or given up.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{challenge::challenge_paused, parts::loadout::rule_names, ready::small_print};
use crate::{
    bop::{challenges::Attempt, levels::checkpoint::Checkpoint, run::Run},
    gui::{
        arcade::{
            next_game::restart,
            records::{Session, Tries},
            state::ArcadeMenu,
        },
        kit::{
            button::{Look, OnPress, button, go_to},
            card::{card, figures_row, footnote},
            layout, text,
            window_shape::{WindowShape, add_panel},
        },
        services::{
            rebinding::controls_card, saves::Saves, screens::Screen, settings::settings_card,
        },
    },
};

const GIVING_UP: [&str; 2] = ["Give up this run?", "The score so far is kept."];

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::Pause, paused);
    add_panel(app, ArcadeMenu::Settings, |mut commands: Commands, shape: Res<WindowShape>| {
        settings_card(&mut commands, *shape, go_to(ArcadeMenu::Controls), go_to(ArcadeMenu::Pause))
    });
    add_panel(app, ArcadeMenu::Controls, |mut commands: Commands, shape: Res<WindowShape>| {
        controls_card(&mut commands, *shape, go_to(ArcadeMenu::Settings))
    });
    add_panel(app, ArcadeMenu::ConfirmRestart, confirm_restart);
    add_panel(app, ArcadeMenu::ConfirmLeave, confirm_leave);
}

fn confirm_restart(mut commands: Commands, shape: Res<WindowShape>) -> Entity {
    let start_again = |_: On<Activate>,
                       mut commands: Commands,
                       mut session: ResMut<Session>,
                       mut saves: ResMut<Saves>| {
        session.end(&mut saves);
        restart(&mut commands);
    };
    confirm(&mut commands, *shape, GIVING_UP, "Start again", start_again)
}

fn confirm_leave(
    mut commands: Commands,
    shape: Res<WindowShape>,
    (checkpoint, session): (Res<Checkpoint>, Res<Session>),
) -> Entity {
    let promise =
        format!("It will wait for you at the start of level {}.", checkpoint.next_level());
    let words = if session.will_wait() { ["Leave this run?", &promise] } else { GIVING_UP };
    confirm(&mut commands, *shape, words, "Leave", go_to(Screen::Title))
}

fn paused(
    mut commands: Commands,
    shape: Res<WindowShape>,
    run: Res<Run>,
    attempt: Option<Res<Attempt>>,
    (tries, saves): (Res<Tries>, Res<Saves>),
) -> Entity {
    if let Some(attempt) = attempt {
        return challenge_paused(&mut commands, *shape, attempt.challenge, &tries);
    }
    let best = saves.best_scores(run.difficulty, run.field, run.loadout.battery).next();
    card(&mut commands, *shape, 400.0, "Paused", |card| {
        figures_row(
            card,
            &[
                (text::grouped(run.figures.score), "score"),
                (text::grouped(best.map_or(0, |best| best.score)), "best"),
                (run.figures.level.to_string(), "level"),
                (run.ore.to_string(), "ore"),
            ],
        );
        card.spawn((
            layout::row(),
            children![button("Resume", Look::Primary, go_to(ArcadeMenu::None))],
        ));
        card.spawn((
            layout::row(),
            children![
                button("Restart", Look::Plain, go_to(ArcadeMenu::ConfirmRestart)),
                button("Settings", Look::Plain, go_to(ArcadeMenu::Settings)),
                button("Title", Look::Plain, go_to(ArcadeMenu::ConfirmLeave)),
            ],
        ));
        if run.loadout.rung.number() > 0 {
            card.spawn(footnote(rule_names(run.loadout)));
        }
        card.spawn(small_print(&run));
    })
}

fn confirm<M: Send + Sync + 'static>(
    commands: &mut Commands,
    shape: WindowShape,
    [question, outcome]: [&str; 2],
    confirm: &'static str,
    on_confirm: impl OnPress<M>,
) -> Entity {
    card(commands, shape, 400.0, question, |card| {
        // The way back is last, where the button that led here was, so that a double tap ends nothing.
        card.spawn((layout::row(), children![button(confirm, Look::Plain, on_confirm)]));
        card.spawn(footnote(outcome));
        card.spawn((
            layout::row(),
            children![button("Keep playing", Look::Primary, go_to(ArcadeMenu::None))],
        ));
    })
}
