//! The cards of a challenge: before it, in a pause, and after it.

use bevy::prelude::*;

use super::challenge_list::{challenges_card, next_unlock};
use crate::{
    bop::{
        FieldShape,
        challenges::{Attempt, Challenge, replay::Replay},
    },
    gui::{
        arcade::{
            aim::instructions,
            art::{Art, Emblem},
            camera::turning_advice,
            next_game::NextGame,
            records::Tries,
            state::ArcadeMenu,
        },
        kit::{
            binding::bind,
            button::{Look, button, go_to},
            card::{card, footnote},
            input::outline::Spoken,
            layout, palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::{devices::Device, saves::Saves, screens::Screen},
    },
};

const WIDTH: f32 = 520.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::Brief, brief);
    add_panel(app, ArcadeMenu::Verdict, verdict);
    add_panel(
        app,
        ArcadeMenu::Challenges,
        |mut commands: Commands, shape: Res<WindowShape>, mut art: Art, saves: Res<Saves>| {
            challenges_card(&mut commands, *shape, &mut art, &saves, go_to(Screen::Title))
        },
    );
}

fn line(words: impl Into<String>, colour: Color) -> impl Bundle {
    (text::bold(words, 15.0, colour), text::centred(), text::full_width())
}

/// The mark for each star, under a star that is lit if it is among those `earned`.
fn marks(
    card: &mut ChildSpawnerCommands,
    art: &mut Art,
    challenge: &Challenge,
    earned: u8,
    size: f32,
) {
    card.spawn(layout::row()).with_children(|row| {
        for (star, mark) in (1..).zip(challenge.stars) {
            let mark = challenge.goal.describe_mark(mark);
            let cell = Node {
                align_items: AlignItems::Center,
                row_gap: px(2),
                ..layout::sharing(layout::column())
            };
            row.spawn((
                cell,
                Spoken(format!(
                    "Star {star}: {mark}{}",
                    if star <= earned { ", earned" } else { "" }
                )),
                children![
                    art.emblem(Emblem::Star { is_earned: star <= earned }, size),
                    footnote(mark)
                ],
            ));
        }
    });
}

fn try_again(challenge: &'static Challenge, look: Look) -> impl Bundle {
    button("Try again", look, NextGame::Challenge(challenge).on_press(ArcadeMenu::None))
}

fn show_me(challenge: &'static Challenge) -> impl Bundle {
    button("Show me", Look::Plain, NextGame::Solution(challenge).on_press(ArcadeMenu::None))
}

fn to_list() -> impl Bundle {
    button("Challenges", Look::Plain, go_to(ArcadeMenu::Challenges))
}

fn brief(
    mut commands: Commands,
    mut art: Art,
    (device, shape): (Res<Device>, Res<WindowShape>),
    attempt: Res<Attempt>,
    saves: Res<Saves>,
) -> Entity {
    let challenge = attempt.challenge;
    card(&mut commands, *shape, WIDTH, &challenge.name, |card| {
        let missiles = challenge.missiles.iter().sum::<u32>();
        let place = format!("Challenge {}", challenge.place + 1);
        let small_print = bind(move |world| {
            let how = instructions(*world.resource::<Device>(), world.resource());
            let stock = if missiles == 1 {
                "one missile".to_owned()
            } else {
                format!("{missiles} missiles")
            };
            Text(format!("{place}. You have {stock}. {how}"))
        });
        card.spawn(line(challenge.task(), palette::PLAYER));
        card.spawn(line(&challenge.hint, palette::TEXT));
        marks(card, &mut art, challenge, saves.stars(challenge), 24.0);
        card.spawn((footnote(""), text::full_width(), small_print));
        let advice = turning_advice(*device, *shape, FieldShape::Wide);
        if !advice.is_empty() {
            card.spawn(line(advice, palette::GOLD));
        }
        card.spawn(layout::row()).with_children(|row| {
            row.spawn(to_list());
            row.spawn(button("Start", Look::Primary, go_to(ArcadeMenu::None)));
        });
    })
}

pub(super) fn challenge_paused(
    commands: &mut Commands,
    shape: WindowShape,
    challenge: &'static Challenge,
    tries: &Tries,
) -> Entity {
    card(commands, shape, 420.0, "Paused", |card| {
        card.spawn(line(challenge.task(), palette::PLAYER));
        card.spawn(layout::row()).with_children(|row| {
            row.spawn(button("Resume", Look::Primary, go_to(ArcadeMenu::None)));
            row.spawn(try_again(challenge, Look::Plain));
        });
        card.spawn(layout::row()).with_children(|row| {
            row.spawn(to_list());
            tries.has_earned_help(challenge).then(|| row.spawn(show_me(challenge)));
            row.spawn(button("Settings", Look::Plain, go_to(ArcadeMenu::Settings)));
        });
    })
}

fn verdict(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    (attempt, replay): (Res<Attempt>, Option<Res<Replay>>),
    tries: Res<Tries>,
    saves: Res<Saves>,
) -> Entity {
    let (challenge, earned) = (attempt.challenge, attempt.stars());
    let has_passed = earned > 0 && replay.is_none();
    let heading = match attempt.mishap {
        _ if replay.is_some() => "That is one way",
        Some(mishap) => mishap.words()[1],
        None => ["Not quite", "Done", "Well done", "Perfect!"][usize::from(earned)],
    };
    card(&mut commands, *shape, WIDTH, heading, |card| {
        if attempt.mishap.is_none() {
            card.spawn(line(
                format!("{}: {}", challenge.name, challenge.goal.describe(attempt.tally)),
                palette::TEXT,
            ));
        }
        marks(
            card,
            &mut art,
            challenge,
            if has_passed { earned } else { 0 },
            if *shape == WindowShape::Short { 28.0 } else { 44.0 },
        );
        if has_passed {
            unlock_news(card, &mut art, tries.stars_before, &saves);
        } else {
            card.spawn((footnote(&challenge.hint), text::full_width()));
        }
        card.spawn(layout::row()).with_children(|row| {
            row.spawn(to_list());
            (earned < 3 && tries.has_earned_help(challenge)).then(|| row.spawn(show_me(challenge)));
            has_passed.then(|| row.spawn(try_again(challenge, Look::Plain)));
        });
        card.spawn(layout::row()).with_children(|row| {
            match challenge.next() {
                _ if !has_passed => row.spawn(try_again(challenge, Look::Primary)),
                Some(next) => row.spawn(button(
                    "Next",
                    Look::Primary,
                    NextGame::Challenge(next).on_press(ArcadeMenu::Brief),
                )),
                None => row.spawn(button(
                    "Start a run",
                    Look::Primary,
                    NextGame::default().on_press(ArcadeMenu::None),
                )),
            };
        });
    })
}

/// What the latest stars have unlocked, or else what comes next.
fn unlock_news(card: &mut ChildSpawnerCommands, art: &mut Art, stars_before: u32, saves: &Saves) {
    let stars_now = saves.total_stars();
    let Some((_, upgrade)) =
        saves.progress().locked_tricks(stars_before).find(|&(needed, _)| needed <= stars_now)
    else {
        card.spawn(footnote(next_unlock(saves)));
        return;
    };
    let words = format!("{} is unlocked for your runs\n{}", upgrade.row().name, upgrade.row().text);
    card.spawn((
        Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..layout::row()
        },
        children![
            art.emblem(Emblem::Upgrade(upgrade), 40.0),
            text::bold(words, 13.0, palette::PLAYER)
        ],
    ));
}
