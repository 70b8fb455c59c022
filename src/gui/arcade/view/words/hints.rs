//! A few words beside the thing that they are about, one hint at a time, until the player has done it once.

use bevy::prelude::*;

use super::{Label, Labels, Rank};
use crate::{
    bop::{
        Battery, Kind,
        boulders::{self, Boulder, Threat, fight::Fight, forecast::Meetings},
        challenges::replay::Replay,
        field::Field,
        messages::{Act, GameEvent, Stage},
        progress::Skill,
        run::Run,
        tuning::LOWEST_MEAL,
    },
    gui::{
        arcade::{
            aim::{Aim, Controls},
            records::Session,
            state::ArcadeMenu,
            view::{MEETING_RING, UpdateDrawings},
        },
        kit::palette,
        services::{bindings::Action, devices::Device, saves::Saves},
    },
    physics::{Mass, Radius},
};

const SIZE: f32 = 26.0;
/// How far from the aim its hint keeps.
const CROSSHAIR: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    let has_flicked = |controls: Controls| controls.is_just_pressed(Action::Flick);
    app.add_systems(
        Update,
        (
            has_flicked.pipe(learn),
            hint.run_if(resource_exists::<Session>),
            point_out_replay.run_if(resource_exists::<Replay>),
        )
            .chain()
            .run_if(in_state(ArcadeMenu::None))
            .in_set(UpdateDrawings),
    );
}

/// What to do about a kind of boulder, if that differs from a plain one.
fn advice(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Splitter => "Hit it before it splits",
        Kind::Comet => "Fire along its line",
        Kind::Bouncer => "It will bounce back",
        Kind::Snowball => "They roll into one",
        Kind::Geode => "Burst its neighbour",
        Kind::Bomb => "It bursts wide",
        Kind::Lob => "Hit it at the top",
        Kind::Magnet => "It gathers the rest",
        Kind::Hunter => "Hit it square",
        Kind::Pebble => "Chain them, or let them grow gold",
        _ => boulders::row(kind).boss.as_ref()?.advice,
    })
}

/// The name of an action's key or button, if the player uses one and the font has its letters.
fn control(action: Action, device: Device, saves: &Saves) -> Option<String> {
    let label = match device {
        Device::Keyboard => saves.bindings().keys.labels(action).next(),
        Device::Gamepad => saves.bindings().buttons.labels(action).next(),
        Device::Mouse | Device::Touch => None,
    };
    label.filter(|label| label.chars().all(|it| it.is_ascii_alphanumeric() || it == ' '))
}

fn how_to_aim(battery: Battery, device: Device, saves: &Saves) -> String {
    let aim = match battery {
        Battery::Missiles => "ahead of it",
        Battery::Railgun => "straight at it",
        Battery::Flak => "as it nears the line",
        Battery::Gravity => "between two",
    };
    match (device, control(Action::Fire, device, saves)) {
        (Device::Mouse, _) => format!("Click {aim}"),
        (Device::Touch, _) => format!("Tap {aim}"),
        (_, Some(control)) => format!("Fire {aim}\nwith {control}"),
        (_, None) => format!("Fire {aim}"),
    }
}

fn hint(
    (run, field, meetings): (Res<Run>, Res<Field>, Res<Meetings>),
    (saves, device, aim): (Res<Saves>, Res<Device>, Res<Aim>),
    fight: Option<Res<Fight>>,
    boulders: Query<(Entity, &Transform, &Radius, (&Kind, &Boulder, &Mass, &Threat))>,
    mut labels: ResMut<Labels>,
) {
    let is_new = |skill| !saves.progress().has_learnt(skill);
    let label = |at, radius, words: &str| {
        let words = words.replace(", ", ",\n");
        Label::words(Rank::Advice, at, SIZE, words, palette::TEXT).beside(radius)
    };
    // The lowest in view that there are words for.
    let beside_one = |words_for: &dyn Fn((&Kind, &Boulder, &Mass, &Threat)) -> Option<String>| {
        let in_view = boulders
            .iter()
            .filter(|(_, drawn, ..)| field.contains(drawn.translation.xy().as_dvec2()));
        let hinted = in_view.filter_map(|(body, drawn, radius, it)| {
            Some(label(drawn.translation.xy(), radius.0 as f32 + 8.0, &words_for(it)?).of(body))
        });
        hinted.min_by(|a, b| a.at.y.total_cmp(&b.at.y))
    };
    let battery = run.loadout.battery;
    let aiming = || {
        beside_one(&|(.., threat)| {
            (threat.is_real && is_new(Skill::Aim(battery)))
                .then(|| how_to_aim(battery, *device, &saves))
        })
    };
    let kind = || {
        let is_closed = fight.as_ref().is_none_or(|fight| fight.stage != Stage::Open);
        beside_one(&|(&kind, ..)| {
            advice(kind).filter(|_| is_closed && is_new(Skill::Boulder(kind))).map(Into::into)
        })
    };
    let ore = || {
        beside_one(&|(_, boulder, ..)| {
            (boulder.veins.ore > 0 && is_new(Skill::Ore)).then(|| "Break it for ore".into())
        })
    };
    let bet = || {
        let mut bets = meetings.0.iter().filter(|it| it.is_bet() && field.contains(it.at));
        let bet = bets.next().filter(|_| is_new(Skill::Bet))?;
        Some(label(bet.at.as_vec2(), MEETING_RING[1], "Let them meet, for gold").of(bet.members[0]))
    };
    let toughness = || {
        beside_one(&|(_, boulder, mass, threat)| {
            let hits = boulder.hits_to_destroy(mass.0);
            (hits > 1 && threat.is_real && fight.is_none() && is_new(Skill::Toughness))
                .then(|| format!("It takes {hits} hits"))
        })
    };
    let flick = || {
        let is_due = saves.settings().aim_help && aim.by == *device && is_new(Skill::Flick);
        let control = control(Action::Flick, *device, &saves).filter(|_| is_due)?;
        Some(label(aim.point.as_vec2(), CROSSHAIR, &format!("{control} aims for you")))
    };
    let first = aiming().or_else(kind).or_else(ore).or_else(bet).or_else(toughness).or_else(flick);
    first.into_iter().for_each(|label| labels.say(label));
}

fn learn(
    In(has_flicked): In<bool>,
    (run, fight, replay): (Res<Run>, Option<Res<Fight>>, Option<Res<Replay>>),
    field: Res<Field>,
    mut events: MessageReader<GameEvent>,
    mut saves: ResMut<Saves>,
) {
    let mut done = Vec::from_iter(has_flicked.then_some(Skill::Flick));
    for &event in events.read().filter(|_| replay.is_none()) {
        match event {
            GameEvent::Smashed { kind, link: 1.., ore, .. } => {
                done.push(Skill::Aim(run.loadout.battery));
                done.extend(advice(kind).map(|_| Skill::Boulder(kind)));
                done.extend((ore > 0).then_some(Skill::Ore));
            }
            GameEvent::Veined { .. } => done.push(Skill::Bet),
            GameEvent::Chipped { .. } if fight.is_none() => done.push(Skill::Toughness),
            // Lower down, a geode opens by itself.
            GameEvent::Acted { act: Act::Opened, at } if at.y > field.y(LOWEST_MEAL) => {
                done.push(Skill::Boulder(Kind::Geode))
            }
            GameEvent::Staged { stage: Stage::Reeling, .. } => {
                done.extend(fight.as_ref().map(|fight| Skill::Boulder(fight.boss)))
            }
            _ => {}
        }
    }
    if done.iter().any(|&skill| !saves.progress().has_learnt(skill)) {
        saves.change_progress(|progress| progress.learn(done));
    }
}

fn point_out_replay(aim: Res<Aim>, mut labels: ResMut<Labels>) {
    let label =
        Label::words(Rank::Advice, aim.point.as_vec2(), SIZE, "Watch the aim", palette::TEXT);
    labels.say(label.beside(CROSSHAIR));
}
