//! What flies to the meters: ore, which is counted as each nugget arrives, and a spark for each step of the streak.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{AddDrawings, Layer, UpdateDrawings, effects::EffectSpawner, sized};
use crate::{
    bop::messages::GameEvent,
    gui::{
        arcade::art::{Art, Prop},
        kit::palette,
        services::screens::Screen,
    },
};

/// The first nugget of a boulder arrives after so many seconds, and each of the others so many after the last.
const FLIGHT_SECONDS: f32 = 0.75;
const INTERVAL: f32 = 0.11;
/// How far they are thrown before they make for the meter.
const SCATTER: f32 = 120.0;

/// A node that things fly to.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Meter {
    Ore,
    Streak,
}

#[derive(Component)]
pub struct Nugget;

#[derive(Component)]
struct Flight {
    to: Meter,
    colour: Color,
    from: Vec2,
    thrown: Vec2,
    age: f32,
    seconds: f32,
}

/// The seconds until the nugget that has this place among a boulder's arrives.
pub fn arrival(place: u32) -> f32 {
    FLIGHT_SECONDS + INTERVAL * place as f32
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (throw.in_set(AddDrawings), fly.in_set(UpdateDrawings)));
}

fn throw(
    mut commands: Commands,
    mut art: Art,
    screen: Res<State<Screen>>,
    mut events: MessageReader<GameEvent>,
) {
    let mut launch = |prop, tint, flight: Flight| {
        let glow = Transform::from_xyz(0.0, 0.0, -0.1).with_scale(Vec3::splat(3.5));
        (
            art.prop(prop, tint),
            Layer::Signs.at(flight.from.as_dvec2()),
            DespawnOnExit(**screen),
            children![(art.prop(Prop::Glow, flight.colour), glow)],
            flight,
        )
    };
    for &event in events.read() {
        match event {
            GameEvent::Smashed { at, ore, .. } => {
                for place in 0..ore {
                    let way = Vec2::from_angle(TAU * (0.3 + place as f32 / ore as f32));
                    let flight = Flight {
                        thrown: way * SCATTER,
                        seconds: arrival(place),
                        ..Flight::new(Meter::Ore, palette::GOLD, at.as_vec2())
                    };
                    commands.spawn((Nugget, launch(Prop::Nugget, Color::WHITE, flight)));
                }
            }
            GameEvent::StreakGrew { at, .. } => {
                let flight = Flight::new(Meter::Streak, palette::PLAYER, at.as_vec2());
                commands.spawn(launch(Prop::Spark, palette::PLAYER, flight));
            }
            _ => {}
        }
    }
}

impl Flight {
    fn new(to: Meter, colour: Color, from: Vec2) -> Self {
        Self { to, colour, from, thrown: Vec2::ZERO, age: 0.0, seconds: 0.4 }
    }
}

fn fly(
    time: Res<Time>,
    meters: Query<(&Meter, &UiGlobalTransform)>,
    mut fliers: Populated<(Entity, &mut Flight, &mut Transform)>,
    mut effects: EffectSpawner,
) {
    let size = 17.0 * effects.viewport.magnification();
    let motion = if effects.saves.settings().reduced_motion { 0.0 } else { 1.0 };
    for (entity, mut flight, mut transform) in &mut fliers {
        let viewport = &effects.viewport;
        // Behind a menu there is no meter, and it falls back to where it came from.
        let goal = meters
            .iter()
            .find(|(meter, _)| **meter == flight.to)
            .map_or(flight.from.as_dvec2(), |(_, place)| {
                viewport.field_point(place.translation / viewport.window.scale_factor())
            });
        flight.age += time.delta_secs();
        let share = flight.age / flight.seconds;
        if share >= 1.0 {
            effects.commands.entity(entity).despawn();
            effects.sparks(goal, flight.colour, 4, 160.0);
            continue;
        }
        // It bursts out, hangs for a moment to be seen, and is snatched away. With reduced motion it only hangs.
        let [out, home] = [EaseFunction::QuinticOut, EaseFunction::QuarticIn]
            .map(|curve| curve.sample_clamped(share));
        let at = flight.from + flight.thrown * 0.3_f32.lerp(out, motion);
        let at = at.lerp(goal.as_vec2(), motion * home);
        transform.translation = at.extend(Layer::Signs.depth());
        transform.rotation = Quat::from_rotation_z(5.0 * motion * flight.age);
        transform.scale = sized(size * (6.0 * share).min(1.0));
    }
}
