//! All the rest about a run that has ended: what would have helped, its figures, its cards and its place.

use bevy::prelude::*;

use super::{
    parts::{
        cause,
        journey::{build_line, holdings},
        loadout, rewards,
    },
    ready::day_figures,
    scores,
};
use crate::{
    bop::run::{Phase, Run, loss::Losses},
    gui::{
        arcade::{art::Art, records::Session, state::ArcadeMenu},
        kit::{
            button::{Look, button, go_to},
            card::{card, figures_row, footnote},
            layout, palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::saves::Saves,
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::Details, spawn);
}

fn spawn(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    (run, losses): (Res<Run>, Res<Losses>),
    (session, saves): (Res<Session>, Res<Saves>),
) -> Entity {
    let (figures, result) = (run.figures, session.score(&run));
    let is_lost = run.phase == Phase::Over;
    let setting = match loadout::name(run.loadout) {
        Some(name) => format!("{name}, on {}", run.difficulty.name().to_lowercase()),
        None => format!("on {}", run.difficulty.name().to_lowercase()),
    };
    let accuracy = (100 * figures.hits).checked_div(figures.shots).unwrap_or(0);
    let seconds = figures.seconds as u32;
    card(&mut commands, *shape, scores::width(*shape), "This run", |card| {
        if let Some(loss) = losses.latest.filter(|_| is_lost) {
            let [_, hint] = cause::explain(loss, run.loadout.battery);
            card.spawn((
                text::plain(hint, 13.0, palette::PLAYER),
                text::centred(),
                text::full_width(),
            ));
        }
        figures_row(
            card,
            &[
                (text::grouped(result.score), &setting),
                (format!("{}:{:02}", seconds / 60, seconds % 60), "played"),
                (accuracy.to_string(), "% hit"),
                (result.best_chain.to_string(), "best chain"),
            ],
        );
        if result.score > figures.score {
            let since = text::grouped(figures.score);
            card.spawn(footnote(format!(
                "That was before you continued, and it stands. This time: {since}."
            )));
        }
        if *shape != WindowShape::Short {
            holdings(
                card,
                &mut art,
                &run,
                if *shape == WindowShape::Roomy { 32.0 } else { 24.0 },
                None,
            );
            build_line(&run).map(|line| card.spawn(line));
        }
        match session.options.day {
            Some(day) => day_figures(card, saves.days(), day, run.field),
            None => {
                let rows = match *shape {
                    WindowShape::Roomy => 8,
                    WindowShape::Narrow | WindowShape::Short => 4,
                };
                let table = || saves.table(result.table());
                // This run's place is always among them.
                let place = table().position(|entry| entry.game == session.game);
                let end = place.map_or(rows, |place| rows.max(place + 1)).min(table().count());
                let places = end.saturating_sub(rows)..end;
                scores::list(card, *shape, move |_| result.table(), places, place)
            }
        }
        rewards::next(&saves, run.loadout.battery).map(|next| card.spawn(footnote(next)));
        let back = go_to(ArcadeMenu::at_end_of(&run));
        card.spawn((layout::row(), children![button("Back", Look::Primary, back)]));
    })
}
