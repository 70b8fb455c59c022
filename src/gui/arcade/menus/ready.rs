//! Before a daily sky or a friend's game: what there is to beat.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{parts::loadout, scores::marked};
use crate::{
    bop::{FieldShape, run::Run},
    gui::{
        arcade::{
            aim::instructions,
            art::Art,
            next_game::{NextGame, continue_run},
            records::Session,
            state::ArcadeMenu,
        },
        kit::{
            binding::bind,
            button::{self, Look, button, go_to},
            card::{card, figures_row, footnote},
            layout, palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::{
            devices::Device,
            saves::{Days, RunOptions, Saves},
            screens::Screen,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::Ready, spawn);
}

/// What a friend needs to play the same game, and how to play it on the device in use.
pub(super) fn small_print(run: &Run) -> impl Bundle + use<> {
    let game = format!("Seed {}, on {}", run.seed, run.difficulty.name().to_lowercase());
    let game = if run.field == FieldShape::Tall { format!("{game}, tall field") } else { game };
    let game = loadout::name(run.loadout).map_or(game.clone(), |name| format!("{game}. {name}"));
    let words = bind(move |world| {
        let how = instructions(*world.resource::<Device>(), world.resource());
        Text(format!("{game}\n{how}"))
    });
    (footnote(""), words)
}

/// The best score of a day, and the streaks.
pub(super) fn day_figures(
    card: &mut ChildSpawnerCommands,
    days: &Days,
    day: NaiveDate,
    field: FieldShape,
) {
    let best = days.best(day, field);
    let streak = days.streak(day);
    let label = marked("day's best", best.map(|best| best.speed).unwrap_or_default());
    figures_row(
        card,
        &[
            (best.map_or_else(|| "–".to_owned(), |best| text::grouped(best.score)), &label),
            (streak.to_string(), if streak == 1 { "day in a row" } else { "days in a row" }),
            (days.longest_streak().to_string(), "longest streak"),
        ],
    );
}

fn field_switch(options: RunOptions, other: FieldShape) -> impl Bundle {
    let caption = match other {
        FieldShape::Wide => "Wide\nfield",
        FieldShape::Tall => "Tall\nfield",
    };
    let game = NextGame::Run(RunOptions { field: Some(other), ..options });
    button::named(
        "Other field",
        caption,
        Look::Plain,
        button::wide(),
        game.on_press(ArcadeMenu::Ready),
    )
}

fn spawn(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    run: Res<Run>,
    session: Res<Session>,
    saves: Res<Saves>,
) -> Entity {
    let options = RunOptions { field: Some(run.field), ..session.options };
    let waiting_on = |field| {
        let asked = RunOptions { field: Some(field), ..options };
        saves.waiting_runs().iter().find(|waiting| waiting.is_of(asked))
    };
    // A reload comes back here, and not to the title. The day's run may have begun with the phone
    // held the other way.
    // A friend's score was made on one field.
    let has_choice_of_field = options.day.is_some() && options.to_beat.is_none();
    let waiting =
        waiting_on(run.field).or(waiting_on(run.field.other()).filter(|_| has_choice_of_field));
    let heading = match (options.day, options.to_beat) {
        (Some(_), Some(rival)) if rival.rules.is_present() => {
            format!("Daily sky: beat {}", text::grouped(rival.score))
        }
        (Some(_), _) => "Daily sky".to_owned(),
        (_, Some(rival)) if !rival.rules.is_present() => "The rules have changed".to_owned(),
        (_, Some(rival)) => format!("Beat {}", text::grouped(rival.score)),
        _ => "Ready?".to_owned(),
    };
    let root = card(
        &mut commands,
        *shape,
        if *shape == WindowShape::Short { 640.0 } else { 440.0 },
        &heading,
        |card| {
            let line = |words| {
                (text::plain(words, 15.0, palette::TEXT), text::centred(), text::full_width())
            };
            if let Some(day) = options.day {
                card.spawn(line(format!(
                    "{day}: one sky for everyone, with every upgrade, until midnight UTC."
                )));
                day_figures(card, saves.days(), day, run.field);
            } else if let Some(rival) = options.to_beat.filter(|rival| !rival.rules.is_present()) {
                let score = text::grouped(rival.score);
                card.spawn(line(format!("A friend scored {score} by earlier rules. This seed now sends other boulders, and they pay differently, so it is no contest.")));
            } else if let Some(rival) = options.to_beat {
                card.spawn(line(marked(
                    "A friend scored that against the same boulders",
                    rival.speed,
                )));
            }
            loadout::introduce(card, &mut art, run.loadout);
            let mut go_on = waiting.map(|waiting| {
                let caption = match waiting.checkpoint.field {
                    field if field == run.field => "Continue",
                    FieldShape::Wide => "Continue on the wide field",
                    FieldShape::Tall => "Continue on the tall field",
                };
                let on_press = continue_run(waiting.game);
                button::named("Continue", caption, Look::Primary, button::wide(), on_press)
            });
            card.spawn(layout::row()).with_children(|row| {
                row.spawn(button("Title", Look::Plain, go_to(Screen::Title)));
                if has_choice_of_field {
                    row.spawn(field_switch(options, run.field.other()));
                }
                let look = if waiting.is_some() { Look::Plain } else { Look::Primary };
                row.spawn(button("Start", look, go_to(ArcadeMenu::None)));
                // Only a phone on its side has the width for a fourth button, and it lacks the height for a row.
                if let Some(go_on) = go_on.take_if(|_| *shape == WindowShape::Short) {
                    row.spawn(go_on);
                }
            });
            if let Some(go_on) = go_on {
                card.spawn((layout::row(), children![go_on]));
            }
            card.spawn(small_print(&run));
        },
    );
    if waiting.is_none() {
        commands.entity(root).observe(
            |_: On<Pointer<Press>>, mut next: ResMut<NextState<ArcadeMenu>>| {
                next.set(ArcadeMenu::None)
            },
        );
    }
    root
}
