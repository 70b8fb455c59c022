//! What is seen of each event.

use bevy::{math::DVec2, prelude::*};

use super::{
    AddDrawings, Layer,
    effects::{Effect, EffectSpawner},
    sized, trailing,
    weapons::link_colour,
    words::callouts::Said,
};
use crate::{
    bop::{
        Kind, boulders, challenges::Attempt, messages::GameEvent, run::Run, tuning,
        weapons::batteries::railgun::CALIBRE,
    },
    gui::{
        arcade::art::{Prop, Visual, looks, style},
        kit::palette,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_events.in_set(AddDrawings));
}

fn show_events(
    mut events: MessageReader<GameEvent>,
    (run, attempt): (Res<Run>, Option<Res<Attempt>>),
    mut effects: EffectSpawner,
) {
    let battery = looks::of_battery(run.loadout.battery);
    let no_missile = if attempt.is_some() { "None left" } else { "No missiles" };
    for &event in events.read() {
        match event {
            GameEvent::Fired { from, target } => {
                let muzzle = from + (target - from).normalize_or_zero() * 34.0;
                effects.flash(muzzle, battery.colour, 55.0, 0.15);
                effects.smoke(muzzle, palette::TEXT, 1, 12.0);
            }
            GameEvent::OutOfAmmunition { target } => {
                let cross = Effect::new(palette::DANGER, 0.5, [sized(26.0), sized(16.0)]);
                effects.spawn(Prop::Cross, Layer::Effects.at(target), cross);
                effects.words(target + DVec2::Y * 44.0, no_missile, palette::DANGER, 0.6)
            }
            GameEvent::Railed { from, to } => {
                effects.beam(from, to, battery.colour, CALIBRE as f32)
            }
            GameEvent::Leapt { from, to } => {
                let kink = |share: f64, side: f64| from.lerp(to, share) + (to - from).perp() * side;
                for &[from, to] in [from, kink(0.4, 0.12), kink(0.6, -0.12), to].array_windows() {
                    effects.beam(from, to, looks::FUSION_COLOUR, 7.0);
                }
            }
            GameEvent::Burst { at } => show(&mut effects, at, battery.burst.visuals),
            GameEvent::Chipped { at, kind } => {
                effects.flash(at, Color::WHITE, 85.0, 0.15);
                effects.debris(at, style(kind).accent, 8, 240.0);
            }
            GameEvent::Smashed { at, kind, points, .. } if boulders::row(kind).is_boss() => {
                effects.scatter((Prop::Debris, 5.0, 420.0), at, style(kind).accent, 26, 560.0);
                cash_in(&mut effects, at, kind, 5);
                effects.call_out(at, Said::Points { points, link: 0 }, palette::TEXT, 1.2);
            }
            GameEvent::Smashed { at, kind, ore: ore @ 1.., points, link, .. } => {
                cash_in(&mut effects, at, kind, ore);
                count_points(&mut effects, at, points, link);
            }
            // A storm has hundreds.
            GameEvent::Smashed { at, kind: Kind::Pebble, link, points, .. } => {
                effects.sparks(at, link_colour(link), 1, 120.0);
                count_points(&mut effects, at, points, link);
            }
            GameEvent::Veined { at } => effects.sparks(at, palette::GOLD, 8, 200.0),
            GameEvent::Quaked { at, reach, ore_lost } => {
                quake(&mut effects, at, reach);
                effects.scatter((Prop::Nugget, 2.4, 620.0), at, palette::QUIET, ore_lost, 420.0);
            }
            GameEvent::BunkerEmptied { at } => {
                effects.scatter((Prop::Round, 10.0, 500.0), at, palette::PLAYER, 6, 380.0);
                effects.words(at + DVec2::Y * 90.0, "Emptied", palette::DANGER, 0.7);
            }
            GameEvent::StreakGrew { at, streak } if streak.is_multiple_of(tuning::STREAK_STEPS) => {
                let words = format!("×{}", run.multiplier());
                effects.words(at + DVec2::Y * 55.0, words, palette::PLAYER, 1.0);
            }
            GameEvent::Smashed { at, radius, kind, link, points, .. } => {
                effects.flash(at, link_colour(link), 95.0, 0.3);
                effects.debris(at, style(kind).accent, radius as u32 / 3, 230.0);
                effects.debris(at, palette::TEXT, 4, 300.0);
                count_points(&mut effects, at, points, link);
            }
            GameEvent::Swallowed { at } => {
                effects.ring(at, palette::QUIET, 75.0, 12.0);
                effects.debris(at, palette::EMBER, 4, 110.0);
            }
            GameEvent::Split { at } => {
                effects.ring(at, palette::LIME, 15.0, 70.0);
                effects.debris(at, palette::LIME, 6, 150.0);
            }
            GameEvent::Warning { kind, from, velocity, seconds } => {
                let seconds = seconds as f32 + 0.3;
                let sign = from + velocity.normalize_or_zero() * 75.0;
                effects.spawn(
                    Prop::Warning,
                    Layer::Signs.at(sign),
                    Effect::new(style(kind).accent, seconds, [sized(8.0), sized(22.0)]),
                );
                let course = trailing(-velocity, 700.0, 3.0);
                let effect = Effect::new(
                    style(kind).accent.with_alpha(0.7),
                    seconds,
                    [course.scale.with_x(0.0), course.scale],
                );
                effects.spawn(
                    Prop::Trail,
                    Layer::Markers.at(from).with_rotation(course.rotation),
                    effect,
                );
            }
            GameEvent::Landed { at, radius } => {
                effects.flash(at, palette::EMBER, 4.0 * radius as f32, 0.4);
                effects.debris(at, palette::EMBER, 9, 240.0);
            }
            GameEvent::Shielded { at } => effects.ring(at, palette::PLAYER, 200.0, 68.0),
            GameEvent::ShieldBroke { at } => {
                effects.ring(at, palette::PLAYER, 60.0, 210.0);
                effects.debris(at, palette::PLAYER, 18, 360.0);
            }
            GameEvent::BunkerLost { at } => {
                effects.flash(at, palette::EMBER, 620.0, 0.6);
                effects.ring(at, palette::DANGER, 40.0, 330.0);
                effects.debris(at, palette::ICE, 18, 460.0);
                effects.debris(at, palette::EMBER, 22, 380.0);
                effects.smoke(at, palette::INK, 6, 70.0);
            }
            GameEvent::BunkerRebuilt { at } => {
                effects.ring(at, palette::LIME, 150.0, 40.0);
                effects.words(at + DVec2::Y * 70.0, "Rebuilt", palette::LIME, 0.7);
            }
            // Only one that rises within the field has a place to be seen arriving at.
            GameEvent::Arrived { at, kind } if effects.viewport.field.contains(at) => {
                effects.flash(at, style(kind).accent, 110.0, 0.4);
                effects.debris(at, style(kind).accent, 10, 260.0);
            }
            GameEvent::Staged { at, stage, .. } => {
                show(&mut effects, at, looks::of_stage(stage).visuals)
            }
            GameEvent::Acted { at, act } => show(&mut effects, at, looks::of_act(act).visuals),
            GameEvent::Ruled { at, rule } => {
                show(&mut effects, at, looks::of_rule(rule).at_work.visuals)
            }
            GameEvent::Worked { at, trick } => {
                show(&mut effects, at, looks::of_upgrade(trick).at_work.visuals)
            }
            GameEvent::Arrived { .. }
            | GameEvent::StreakGrew { .. }
            | GameEvent::StreakEnded { .. }
            | GameEvent::LevelBegan
            | GameEvent::LevelCleared
            | GameEvent::SetPieceNamed
            | GameEvent::Bought { .. }
            | GameEvent::Rerolled
            | GameEvent::Won
            | GameEvent::GameOver => {}
        }
    }
}

fn count_points(effects: &mut EffectSpawner, at: DVec2, points: u64, link: u32) {
    if points > 0 {
        let scale = 0.5 + 0.03 * link.min(12) as f32;
        effects.call_out(at, Said::Points { points, link }, link_colour(link), scale);
    }
}

/// The best moment of a level: a burst of gold, and more of it for each nugget. `ore.rs` flies those home.
fn cash_in(effects: &mut EffectSpawner, at: DVec2, kind: Kind, ore: u32) {
    let size = 1 + ore.min(4);
    effects.flash(at, palette::GOLD, 70.0 * size as f32, 0.5);
    effects.ring(at, palette::GOLD, 30.0, 55.0 * size as f32);
    effects.debris(at, style(kind).accent, 3 * size, 320.0);
    effects.sparks(at, palette::GOLD, 5 * size, 260.0 + 45.0 * size as f32);
}

/// The worst: the ground bursts as far as the quake reaches.
fn quake(effects: &mut EffectSpawner, at: DVec2, reach: f64) {
    let ground = at.with_y(effects.viewport.field.ground);
    effects.flash(ground, palette::DANGER, reach as f32, 0.7);
    effects.ring(ground, palette::DANGER, 40.0, reach as f32);
    for step in -4..=4 {
        let at = ground + DVec2::X * reach * f64::from(step) / 4.5;
        effects.debris(at, palette::EMBER, 3, 380.0);
        effects.smoke(at, palette::EMBER, 1, 44.0);
    }
}

fn show(effects: &mut EffectSpawner, at: DVec2, visuals: &[Visual]) {
    for visual in visuals {
        match *visual {
            Visual::Flash { colour, radius, seconds } => effects.flash(at, colour, radius, seconds),
            Visual::Ring { colour, from, to } => effects.ring(at, colour, from, to),
            Visual::Debris { colour, count, speed } => effects.debris(at, colour, count, speed),
            Visual::Sparks { colour, count, speed } => effects.sparks(at, colour, count, speed),
            Visual::Words { words, colour, scale } => effects.words(at, words, colour, scale),
            Visual::Stamp { prop, colour, from, to } => {
                let effect = Effect::new(colour, 0.35, [sized(from), sized(to)]);
                effects.spawn(prop, Layer::Effects.at(at), effect);
            }
            Visual::Raised(by, visual) => {
                show(effects, at + DVec2::Y * by, std::slice::from_ref(visual))
            }
        }
    }
}
