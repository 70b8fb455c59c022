//! The cards that hold a game still: before it starts, in a pause, and before it is given up.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    bop::run::Run,
    gui::{
        arcade::{aim::instructions, session::restart, state::ArcadeMenu},
        kit::{
            binding::bind,
            button::{Look, OnPress, button, go_to},
            card::{card, figures_row, footnote},
            layout, text,
            window_shape::{WindowShape, add_panel},
        },
        services::{devices::Device, screens::Screen, settings::settings_card},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::Ready, ready);
    add_panel(app, ArcadeMenu::Pause, paused);
    add_panel(app, ArcadeMenu::Settings, |mut commands: Commands, shape: Res<WindowShape>| {
        settings_card(&mut commands, *shape, go_to(ArcadeMenu::Pause))
    });
    add_panel(
        app,
        ArcadeMenu::ConfirmRestart,
        |mut commands: Commands, shape: Res<WindowShape>| {
            let confirm = |_: On<Activate>, mut commands: Commands| restart(&mut commands);
            give_up(&mut commands, *shape, "Start again", confirm)
        },
    );
    add_panel(app, ArcadeMenu::ConfirmLeave, |mut commands: Commands, shape: Res<WindowShape>| {
        give_up(&mut commands, *shape, "Leave", go_to(Screen::Title))
    });
}

/// What a friend needs to play the same game, and how to play it on the device in use.
fn small_print(run: &Run) -> impl Bundle + use<> {
    let game = format!("Seed {}, on {}", run.seed, run.difficulty.name().to_lowercase());
    (
        footnote(""),
        bind(move |world| Text(format!("{game}\n{}", instructions(*world.resource::<Device>())))),
    )
}

fn ready(mut commands: Commands, shape: Res<WindowShape>, run: Res<Run>) -> Entity {
    let root = card(&mut commands, *shape, 400.0, "Ready?", |card| {
        card.spawn((
            layout::row(),
            children![button("Start", Look::Primary, go_to(ArcadeMenu::None))],
        ));
        card.spawn(small_print(&run));
    });
    commands.entity(root).observe(
        |_: On<Pointer<Press>>, mut next: ResMut<NextState<ArcadeMenu>>| next.set(ArcadeMenu::None),
    );
    root
}

fn paused(mut commands: Commands, shape: Res<WindowShape>, run: Res<Run>) -> Entity {
    card(&mut commands, *shape, 400.0, "Paused", |card| {
        figures_row(
            card,
            &[
                (text::grouped(run.figures.score), "score"),
                (run.figures.level.to_string(), "level"),
                (text::grouped(run.next_rebuild()), "wins a bunker"),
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
        card.spawn(small_print(&run));
    })
}

fn give_up<M: Send + Sync + 'static>(
    commands: &mut Commands,
    shape: WindowShape,
    confirm: &'static str,
    on_confirm: impl OnPress<M>,
) -> Entity {
    card(commands, shape, 400.0, "Give up this run?", |card| {
        // The way back is last, where the button that led here was, so that a double tap ends nothing.
        card.spawn((layout::row(), children![button(confirm, Look::Plain, on_confirm)]));
        card.spawn(footnote("The score so far is kept."));
        card.spawn((
            layout::row(),
            children![button("Keep playing", Look::Primary, go_to(ArcadeMenu::None))],
        ));
    })
}
