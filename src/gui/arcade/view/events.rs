//! What is seen of each event.

use bevy::{math::DVec2, prelude::*};

use super::{
    AddDrawings, Layer,
    effects::{Effect, EffectSpawner},
    sized, trailing,
    weapons::link_colour,
};
use crate::{
    bop::{challenges::Attempt, messages::GameEvent},
    gui::{
        arcade::art::{Prop, Visual, looks, style},
        kit::{palette, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_events.in_set(AddDrawings));
}

fn show_events(
    mut events: MessageReader<GameEvent>,
    attempt: Option<Res<Attempt>>,
    mut effects: EffectSpawner,
) {
    let no_missile = if attempt.is_some() { "NONE LEFT" } else { "RELOADING" };
    for &event in events.read() {
        match event {
            GameEvent::Fired { from, target } => effects.flash(
                from + (target - from).normalize_or_zero() * 34.0,
                palette::PLAYER,
                40.0,
                0.15,
            ),
            GameEvent::OutOfAmmunition { target } => {
                effects.words(target, no_missile.into(), palette::QUIET, 0.5)
            }
            GameEvent::Burst { at } => {
                effects.flash(at, Color::WHITE, 70.0, 0.2);
                effects.ring(at, palette::PLAYER, 20.0, 100.0);
            }
            GameEvent::Chipped { at, kind } => effects.debris(at, style(kind).accent, 8, 240.0),
            GameEvent::Smashed { at, radius, kind, link, points } => {
                effects.flash(at, link_colour(link), 95.0, 0.3);
                effects.debris(at, style(kind).accent, radius as u32 / 3, 230.0);
                effects.debris(at, palette::TEXT, 4, 300.0);
                // A number for every link of a long chain would hide the sky.
                if points > 0 && (link <= 2 || link % 3 == 0 || radius > 30.0) {
                    let scale =
                        0.5 + 0.04 * link.min(8) as f32 + (points as f32 / 10_000.0).min(0.3);
                    effects.words(at, text::grouped(points), palette::TEXT, scale);
                }
            }
            GameEvent::Swallowed { at } => {
                effects.ring(at, palette::GOLD, 75.0, 12.0);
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
                    Layer::Labels.at(sign),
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
            GameEvent::ShieldBroke { at } => {
                effects.ring(at, palette::PLAYER, 60.0, 210.0);
                effects.debris(at, palette::PLAYER, 18, 360.0);
            }
            GameEvent::BunkerLost { at } => {
                effects.flash(at, palette::EMBER, 620.0, 0.6);
                effects.ring(at, palette::DANGER, 40.0, 330.0);
                effects.debris(at, palette::ICE, 18, 460.0);
                effects.debris(at, palette::EMBER, 22, 380.0);
            }
            GameEvent::BunkerRebuilt { at } => {
                effects.ring(at, palette::LIME, 150.0, 40.0);
                effects.words(at + DVec2::Y * 70.0, "REBUILT".into(), palette::LIME, 0.7);
            }
            // Only one that rises within the field has a place to be seen arriving at.
            GameEvent::Arrived { at, kind } if effects.viewport.field.contains(at) => {
                effects.flash(at, style(kind).accent, 110.0, 0.4);
                effects.debris(at, style(kind).accent, 10, 260.0);
            }
            GameEvent::Acted { at, act } => show(&mut effects, at, looks::of_act(act).visuals),
            GameEvent::Worked { at, trick } => {
                show(&mut effects, at, looks::of_upgrade(trick).at_work.visuals)
            }
            GameEvent::Arrived { .. }
            | GameEvent::LevelBegan
            | GameEvent::LevelCleared
            | GameEvent::Won
            | GameEvent::GameOver => {}
        }
    }
}

fn show(effects: &mut EffectSpawner, at: DVec2, visuals: &[Visual]) {
    for visual in visuals {
        match *visual {
            Visual::Flash { colour, radius, seconds } => effects.flash(at, colour, radius, seconds),
            Visual::Ring { colour, from, to } => effects.ring(at, colour, from, to),
            Visual::Debris { colour, count, speed } => effects.debris(at, colour, count, speed),
            Visual::Sparks { colour, count, speed } => effects.sparks(at, colour, count, speed),
            Visual::Words { words, colour, scale } => {
                effects.words(at, words.into(), colour, scale)
            }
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
