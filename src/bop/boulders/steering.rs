//! What bends the path of any boulder. A curve is a velocity written each tick, so contacts stay exact.

use std::cmp::Reverse;

use bevy::{math::DVec2, prelude::*};

use super::{row, rows::Entry};
use crate::{
    bop::{Kind, bunkers::Bunker, field::Field, tuning::TICK},
    physics::{Found, Position, SpatialQuery, Velocity},
};

/// How a boulder moves if nothing pushes it. Rules write this, and never its `Velocity`.
#[derive(Component, Clone, Copy, Deref, DerefMut)]
pub struct OwnVelocity(pub DVec2);

/// What wind, pulls and flinches add to that in this tick.
#[derive(Component, Clone, Copy, Default)]
pub struct Drift(pub DVec2);

/// Steers for the nearest standing bunker.
#[derive(Component)]
pub struct SeeksBunker;

/// A boss, or a boulder that a boss steers. Nothing else pulls or slows it.
#[derive(Component, Default)]
pub struct SteeredByBoss;

/// Keeps its pace, and heads straight for this boss.
#[derive(Component, Clone, Copy)]
#[require(SteeredByBoss)]
pub struct DrawnTo(pub Entity);

/// A place that stops the boulders within `reach`, and draws them to itself at `pace`.
#[derive(Component, Clone, Copy)]
pub struct Trap {
    pub reach: f64,
    pub pace: f64,
}

/// Frost has slowed it for good, and each hit on it counts double.
#[derive(Component)]
pub struct Chilled;

pub(crate) fn clear_drifts(mut drifts: Query<&mut Drift>) {
    drifts.iter_mut().for_each(|mut drift| drift.0 = DVec2::ZERO);
}

/// Of the bodies that pass `filter`, the one whose centre is nearest to `point`, if that is within `reach`.
pub(crate) fn nearest_centre(
    space: &SpatialQuery<Kind>,
    point: DVec2,
    reach: f64,
    filter: impl Fn(Found<Kind>) -> bool,
) -> Option<Found<Kind>> {
    let within =
        space.in_circle(point, reach, |body| body.position.distance(point) < reach && filter(body));
    within.into_iter().min_by_key(|body| body.position.distance(point).to_bits())
}

/// A trap takes the place of any other drift. Only the nearest counts.
pub(crate) fn hold_in_traps(
    field: Res<Field>,
    traps: Populated<(&Trap, &Position)>,
    space: SpatialQuery<Kind>,
    mut boulders: Query<(&OwnVelocity, &mut Drift), Without<SteeredByBoss>>,
) {
    let can_be_held = |Found { kind, position: at, radius, .. }| {
        // A rebound would turn the drift round with the rest of the velocity.
        let may_rebound =
            row(kind).entry == Entry::Rebounding && at.x.min(field.size.x - at.x) < 2.0 * radius;
        field.contains(at) && !may_rebound
    };
    let mut grips = Vec::new();
    for (trap, &Position(centre)) in &traps {
        let held = space.in_circle(centre, trap.reach, can_be_held).into_iter();
        grips.extend(held.map(|body| (body.entity, centre - body.position, trap.pace)));
    }
    // The nearest goes last, and overwrites the others.
    grips.sort_by_key(|&(_, way, pace)| {
        Reverse([way.length(), way.x, way.y, pace].map(f64::to_bits))
    });
    for (boulder, way, pace) in grips {
        if let Ok((velocity, mut drift)) = boulders.get_mut(boulder) {
            drift.0 = (10.0 * way).clamp_length_max(pace) - velocity.0;
        }
    }
}

pub(crate) fn compose_velocities(mut boulders: Query<(&OwnVelocity, &Drift, &mut Velocity)>) {
    for (own, drift, mut velocity) in &mut boulders {
        velocity.0 = own.0 + drift.0;
    }
}

/// A cliff is all that changes a boulder's velocity while it moves.
pub(crate) fn follow_rebounds(mut boulders: Query<(&mut OwnVelocity, &Drift, &Velocity)>) {
    for (mut own, drift, velocity) in &mut boulders {
        if velocity.x != own.x + drift.0.x {
            own.x = own.x.copysign(velocity.x);
        }
    }
}

pub(crate) fn seek_bunkers(
    bunkers: Query<&Bunker>,
    mut boulders: Query<(&Position, &mut OwnVelocity), With<SeeksBunker>>,
) {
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

pub(crate) fn draw_in(
    bosses: Query<&Position>,
    mut drawn: Query<(&DrawnTo, &Position, &mut OwnVelocity)>,
) {
    for (&DrawnTo(boss), position, mut velocity) in &mut drawn {
        if let Ok(boss) = bosses.get(boss) {
            velocity.0 = (boss.0 - position.0).normalize_or_zero() * velocity.length();
        }
    }
}
