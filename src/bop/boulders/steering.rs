//! What bends the path of any boulder. A curve is a velocity written each tick, so contacts stay exact.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        bunkers::Bunker,
        tick::{AddToTick, Step},
        tuning::TICK,
    },
    physics::{Position, Velocity},
};

/// The part of a boulder's velocity that is not its own course: wind, pulls and flinches.
#[derive(Component, Clone, Copy, Default)]
pub struct Drift(pub DVec2);

/// Steers for the nearest standing bunker.
#[derive(Component)]
pub struct Homes;

/// A boss, or a boulder that a boss steers. Nothing else pulls or slows it.
#[derive(Component, Default)]
pub struct Led;

/// Keeps its pace, and heads straight for this boss.
#[derive(Component, Clone, Copy)]
#[require(Led)]
pub struct DrawnTo(pub Entity);

/// Frost has slowed it for good, and each hit on it counts double.
#[derive(Component)]
pub struct Chilled;

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::TakeOffDrift, take_off_drift)
        .add_to_tick(Step::Steer, (home, draw_in))
        .add_to_tick(Step::AddDrift, add_drift);
}

fn take_off_drift(mut boulders: Query<(&mut Velocity, &mut Drift)>) {
    for (mut velocity, mut drift) in &mut boulders {
        velocity.0 -= std::mem::take(&mut drift.0);
    }
}

fn add_drift(mut boulders: Query<(&mut Velocity, &Drift)>) {
    for (mut velocity, drift) in &mut boulders {
        velocity.0 += drift.0;
    }
}

fn home(bunkers: Query<&Bunker>, mut boulders: Query<(&Position, &mut Velocity), With<Homes>>) {
    for (position, mut velocity) in &mut boulders {
        let standing = bunkers.iter().filter(|bunker| bunker.stands());
        let nearest = standing.min_by_key(|bunker| {
            (bunker.centre.distance_squared(position.0).to_bits(), bunker.site)
        });
        if let Some(way) = nearest.map(|bunker| bunker.centre - position.0) {
            let wanted = (way.x / way.y.min(-1.0)).clamp(-1.5, 1.5) * velocity.y;
            velocity.x += (wanted - velocity.x) * 3.0 * TICK;
        }
    }
}

fn draw_in(bosses: Query<&Position>, mut drawn: Query<(&DrawnTo, &Position, &mut Velocity)>) {
    for (&DrawnTo(boss), position, mut velocity) in &mut drawn {
        if let Ok(boss) = bosses.get(boss) {
            velocity.0 = (boss.0 - position.0).normalize_or_zero() * velocity.length();
        }
    }
}
