//! What a run has unlocked, and the nearest thing that it has not.

use bevy::{prelude::*, ui_widgets::Activate};

use super::loadout::signed;
use crate::{
    bop::{Battery, Rung, progress::Reward},
    gui::{
        arcade::{
            art::{Art, Emblem},
            next_game::NextGame,
            records::Session,
            state::ArcadeMenu,
        },
        kit::button::{self, Look},
        services::saves::Saves,
    },
};

pub fn plugin(app: &mut App) {
    for menu in [ArcadeMenu::GameOver, ArcadeMenu::Victory] {
        app.add_systems(OnEnter(menu), |mut session: If<ResMut<Session>>, saves: Res<Saves>| {
            session.rewards_shown = saves.new_rewards()
        });
    }
}

/// Its sign, its name, and what it does.
fn describe(reward: Reward) -> (Emblem, String, &'static str) {
    match reward {
        Reward::Trick(trick) => (Emblem::Upgrade(trick), trick.row().name.into(), trick.row().text),
        Reward::Battery(it) => (Emblem::Battery(it), it.row().name.into(), it.row().text),
        Reward::Rung(_, rung) => {
            let rule = *rung.rules().last().expect("rung 0 is no reward");
            (
                Emblem::Rule(rule),
                format!("rung {}, {}", rung.number(), rule.row().name),
                rule.row().text,
            )
        }
    }
}

/// What would unlock it.
pub fn condition(reward: Reward, saves: &Saves) -> String {
    match reward {
        Reward::Trick(trick) => {
            match saves.locked_tricks().zip(1..).find(|&((_, locked), _)| locked == trick) {
                Some(((stars, _), 1)) => {
                    format!("Clear a level in a new run, or reach {stars} stars")
                }
                Some(((stars, _), runs)) => {
                    format!("Play {runs} more runs, or reach {stars} stars")
                }
                None => String::new(),
            }
        }
        Reward::Battery(battery) => {
            let (done, _) = saves.progress().feat(battery);
            let task = battery.row().feat.as_ref().map_or("", |feat| feat.task);
            format!("{task}; your best is {done}")
        }
        Reward::Rung(battery, rung) => match rung.number() - 1 {
            0 => format!("Win a run with {}", battery.row().name),
            below => format!("Win on rung {below} with {}", battery.row().name),
        },
    }
}

/// What is newly unlocked, with a button that plays with the first of it.
pub fn news(card: &mut ChildSpawnerCommands, art: &mut Art, saves: &Saves) {
    let news = saves.new_rewards();
    if let Some((&first, others)) = news.split_first() {
        let (sign, name, text) = describe(first);
        let others: Vec<_> = others.iter().map(|&reward| describe(reward).1).collect();
        let words =
            if others.is_empty() { text.to_owned() } else { format!("And {}", others.join(", ")) };
        let mut row = card.spawn(signed(art, sign, &format!("Unlocked: {name}"), &words));
        match first {
            Reward::Battery(battery) => row.with_child(try_button(battery, Rung::default())),
            Reward::Rung(battery, rung) => row.with_child(try_button(battery, rung)),
            Reward::Trick(_) => &mut row,
        };
    }
}

/// What a player of `battery` is nearest to unlocking.
pub fn next(saves: &Saves, battery: Battery) -> Option<String> {
    let next = saves.progress().next_reward(saves.total_stars(), battery)?;
    Some(format!("Next: {}. {}.", describe(next).1, condition(next, saves)))
}

fn try_button(battery: Battery, rung: Rung) -> impl Bundle {
    let play = move |_: On<Activate>, mut commands: Commands, mut saves: ResMut<Saves>| {
        saves.change_settings(|settings| (settings.battery, settings.rung) = (battery, rung));
        NextGame::default().play(&mut commands, ArcadeMenu::None);
    };
    button::named(
        "Try it",
        "Try it",
        Look::Plain,
        Node { width: px(64), flex_shrink: 0.0, ..button::small() },
        play,
    )
}
