//! The meters of a run: its score, its streak, its ore, and its way through the sky.

use bevy::prelude::*;

use super::{
    art::{Art, Backdrop, Emblem},
    view::ore::{Meter, Nugget},
};
use crate::{
    bop::{
        boulders::{self, fight::Fight},
        levels::Level,
        messages::GameEvent,
        run::{Run, skies::Sky},
        tuning::{LEVELS_A_SKY, MAX_STREAK, STREAK_STEPS},
    },
    gui::{
        kit::{frame::Frame, input::outline::Spoken, layout, palette, text},
        services::saves::Saves,
    },
};

/// How much of its swelling a widget loses each second.
const SETTLING: f32 = 2.5;
/// For this long the pieces of a broken streak fall.
const BREAKING_SECONDS: f32 = 0.9;

/// By what share a widget is larger than usual. It settles by itself.
#[derive(Component, Default)]
pub struct Swell(pub f32);

/// A number, with what it last showed. It swells as it changes.
#[derive(Component)]
#[require(Swell)]
struct Counter(Counted, Option<u64>);

#[derive(Clone, Copy, PartialEq)]
enum Counted {
    Score,
    Multiplier,
    Ore,
}

/// One of the steps to the next multiplier, from 0.
#[derive(Component)]
struct Pip(u32);

/// One of the levels before the boss, from 0. In the fight it is a part of the boss's bar.
#[derive(Component)]
struct Stretch(u32);

pub(super) fn plugin(app: &mut App) {
    let follow_run = (count, light_pips, fill_stretches).run_if(resource_exists::<Run>);
    app.add_systems(Update, (follow_run, settle).chain().in_set(Frame::Show));
}

pub(super) fn meter() -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(3), ..layout::row() }
}

fn counter(counted: Counted, size: f32, colour: Color) -> impl Bundle {
    (Counter(counted, None), text::chiselled("", size, colour))
}

pub(super) fn score(size: f32) -> impl Bundle {
    counter(Counted::Score, size, palette::TEXT)
}

pub fn ore(art: &mut Art, size: f32) -> impl Bundle + use<> {
    let nugget = (art.emblem(Emblem::Ore, size), Meter::Ore, Spoken("Ore".into()));
    (meter(), children![nugget, counter(Counted::Ore, size, palette::GOLD)])
}

pub(super) fn streak(size: f32) -> impl Bundle {
    let pip = move |step| {
        let node = Node {
            width: px(size / 4.0),
            height: px(size * 0.7),
            border_radius: BorderRadius::all(px(2)),
            ..default()
        };
        (Pip(step), node)
    };
    let pips = SpawnIter((0..STREAK_STEPS).map(pip));
    let multiplier = Spawn(counter(Counted::Multiplier, size, palette::PLAYER));
    (meter(), Meter::Streak, Children::spawn((multiplier, pips)))
}

/// A bar for each level of this sky, which leads to a picture of its boss.
pub(super) fn journey(art: &mut Art, run: &Run, stretch: Vec2) -> impl Bundle + use<> {
    let node = Node { border_radius: BorderRadius::all(px(2)), ..default() };
    let bars = (0..LEVELS_A_SKY - 1).map(move |place| {
        let socket = Node { width: px(stretch.x), height: px(stretch.y), ..node.clone() };
        (socket, BackgroundColor(palette::EDGE), children![(Stretch(place), node.clone())])
    });
    let boss = boulders::debut(Sky::of(run.figures.level).first_level() + LEVELS_A_SKY - 1);
    let boss = boss.map(|row| art.emblem(Emblem::Boulder(row.kind), 3.2 * stretch.y));
    (meter(), Children::spawn((SpawnIter(bars), SpawnIter(boss.into_iter()))))
}

fn count(
    run: Res<Run>,
    nuggets: Query<(), With<Nugget>>,
    mut counters: Query<(&mut Counter, &mut Text, &mut Swell)>,
) {
    for (mut counter, mut words, mut swell) in &mut counters {
        let (sign, number, jump) = match counter.0 {
            Counted::Score => ("", run.figures.score, 0.12),
            Counted::Multiplier => ("×", run.multiplier().into(), 0.5),
            Counted::Ore => ("", run.ore.saturating_sub(nuggets.count() as u32).into(), 0.6),
        };
        let before = counter.1.replace(number);
        if before != Some(number) {
            swell.0 = before.map_or(0.0, |_| jump);
            words.0 = format!("{sign}{}", text::grouped(number));
        }
    }
}

fn settle(
    (time, saves): (Res<Time<Real>>, Res<Saves>),
    mut widgets: Query<(&mut Swell, &mut UiTransform)>,
) {
    for (mut swell, mut transform) in &mut widgets {
        let share = if saves.settings().reduced_motion { 0.0 } else { swell.0 };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(1.0 + share)));
        swell.0 = (swell.0 - SETTLING * time.delta_secs()).max(0.0);
    }
}

/// When the streak breaks, they turn red and tumble.
fn light_pips(
    (time, run, saves): (Res<Time>, Res<Run>, Res<Saves>),
    mut events: MessageReader<GameEvent>,
    mut breaking: Local<f32>,
    mut pips: Query<(&Pip, &mut BackgroundColor, &mut UiTransform)>,
) {
    let has_ended = events.read().filter(|it| matches!(it, GameEvent::StreakEnded { .. })).count();
    *breaking = if has_ended > 0 { BREAKING_SECONDS } else { *breaking - time.delta_secs() };
    let is_breaking = *breaking > 0.0;
    let is_falling = is_breaking && !saves.settings().reduced_motion;
    let fall = if is_falling { 1.0 - *breaking / BREAKING_SECONDS } else { 0.0 };
    for (&Pip(step), mut colour, mut transform) in &mut pips {
        let is_lit = step < run.streak % STREAK_STEPS || run.streak == MAX_STREAK;
        colour.set_if_neq(BackgroundColor(match (is_breaking, is_lit) {
            (true, _) => palette::DANGER.with_alpha(1.0 - fall * fall),
            (_, true) => palette::PLAYER,
            _ => palette::EDGE,
        }));
        let side = step as f32 - 1.5;
        transform.set_if_neq(UiTransform {
            translation: Val2::px(12.0 * side * fall, fall * (70.0 * fall - 45.0)),
            rotation: Rot2::radians(2.0 * side * fall),
            ..default()
        });
    }
}

fn fill_stretches(
    (run, level, fight): (Res<Run>, Res<Level>, Option<Res<Fight>>),
    mut stretches: Query<(&Stretch, &mut Node, &mut BackgroundColor)>,
) {
    let number = run.figures.level;
    for (&Stretch(place), node, mut colour) in &mut stretches {
        let (filled, fill) = match &fight {
            Some(fight) => {
                let whole = fight.phases as u32 * fight.row().hits;
                let left = f64::from(fight.hits_left()) / f64::from(whole);
                (left * f64::from(LEVELS_A_SKY - 1), palette::DANGER)
            }
            None => (
                f64::from((number - 1) % LEVELS_A_SKY) + level.progress(),
                Backdrop::Sky(Sky::of(number)).look().accent,
            ),
        };
        // In steps, since each lays the strip out again.
        let steps = (20.0 * (filled - f64::from(place)).clamp(0.0, 1.0)).round();
        node.map_unchanged(|node| &mut node.width).set_if_neq(percent(5.0 * steps));
        colour.set_if_neq(BackgroundColor(fill));
    }
}
