//! The two cards that end a run. Each says how far it got, what it unlocked, and how to go on.
//! `details.rs` has the rest.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    parts::{cause, journey::route, rewards, share::beat_this_button},
    scores::marked,
};
use crate::{
    bop::run::{Run, loss::Losses},
    gui::{
        arcade::{
            art::{Art, Emblem},
            next_game::{NextGame, restart},
            records::Session,
            state::ArcadeMenu,
        },
        kit::{
            binding::bind,
            button::{Caption, Look, button, go_to},
            card::card,
            layout, palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::{saves::Saves, screens::Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::GameOver, game_over);
    add_panel(app, ArcadeMenu::Victory, victory);
}

fn width(shape: WindowShape) -> f32 {
    if shape == WindowShape::Short { 600.0 } else { 460.0 }
}

fn game_over(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    (run, losses): (Res<Run>, Res<Losses>),
    (session, saves): (Res<Session>, Res<Saves>),
) -> Entity {
    let heading = format!("Fell on level {}", run.figures.level);
    card(&mut commands, *shape, width(*shape), &heading, |card| {
        route(card, &run, *shape == WindowShape::Roomy);
        score(card, &run, &session, &saves);
        if let Some(loss) = losses.latest {
            let [cause, _] = cause::explain(loss, run.loadout.battery);
            let cause = (text::plain(cause, 15.0, palette::TEXT), text::full_width());
            let cause = (layout::sharing(layout::column()), children![cause]);
            card.spawn((
                Node { align_items: AlignItems::Center, column_gap: px(8), ..layout::row() },
                children![art.emblem(Emblem::Boulder(loss.kind), 40.0), cause],
            ));
        }
        rewards::news(card, &mut art, &saves);
        let is_stale = |world: &World| world.resource::<NextGame>().is_stale(*world.resource());
        let caption = bind(move |world| {
            Caption(if is_stale(world) { "Today's sky" } else { "Play again" }.into())
        });
        let again = |_: On<Activate>, mut commands: Commands| restart(&mut commands);
        buttons(card, *shape, (button("Play again", Look::Primary, again), caption));
    })
}

fn victory(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    (run, session, saves): (Res<Run>, Res<Session>, Res<Saves>),
) -> Entity {
    let play_on =
        |_: On<Activate>, mut session: ResMut<Session>, mut menu: ResMut<NextState<_>>| {
            session.is_past_victory = true;
            menu.set(ArcadeMenu::Shop);
        };
    let root = card(&mut commands, *shape, width(*shape), "You win!", |card| {
        route(card, &run, *shape == WindowShape::Roomy);
        score(card, &run, &session, &saves);
        rewards::news(card, &mut art, &saves);
        buttons(card, *shape, button("Play on", Look::Primary, play_on));
    });
    // It keeps to the top, with no veil, and leaves the sunrise in view.
    let node =
        Node { align_items: AlignItems::Start, padding: vh(3).top(), ..layout::whole_window() };
    commands.entity(root).insert((node, BackgroundColor(Color::NONE))).id()
}

/// The run's score, and beside it how that compares, if there is anything to say.
fn score(card: &mut ChildSpawnerCommands, run: &Run, session: &Session, saves: &Saves) {
    let result = session.score(run);
    let table = Vec::from_iter(saves.table(result.table()));
    // A first score beats nothing.
    let is_new_best = table.len() > 1 && table[0].game == session.game;
    let verdict = match session.options.contest().map(|rival| rival.score) {
        Some(rival) if result.score > rival => format!("You beat {}!", text::grouped(rival)),
        Some(rival) if result.score == rival => "A tie!".to_owned(),
        Some(rival) => format!("Short of {}", text::grouped(rival)),
        None if is_new_best => "A new best!".to_owned(),
        None => "points".to_owned(),
    };
    let line = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(10),
        ..layout::row()
    };
    card.spawn((
        line,
        children![
            text::chiselled(text::grouped(result.score), 24.0, palette::TEXT),
            text::bold(marked(&verdict, result.speed), 15.0, palette::QUIET),
        ],
    ));
}

/// The first has a row to itself, unless the window is short.
fn buttons(card: &mut ChildSpawnerCommands, shape: WindowShape, first: impl Bundle) {
    let mut row = card.spawn((layout::row(), children![first]));
    if shape != WindowShape::Short {
        row = card.spawn(layout::row());
    }
    row.with_child(button("Details", Look::Plain, go_to(ArcadeMenu::Details)))
        .with_child(beat_this_button())
        .with_child(button("Title", Look::Plain, go_to(Screen::Title)));
}
