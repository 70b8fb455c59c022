//! The tricks that get more out of each missile.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        bunkers::Bunker,
        messages::{Deed, GameEvent, Shot},
        run::Run,
        tuning,
        upgrades::Upgrade,
        weapons::missiles::{Missile, Role},
    },
    physics::{Clock, Position, Radius, Velocity},
};

const PIERCES: [u32; 2] = [1, 2];
const BULLSEYE_FORCE: [u32; 2] = [3, 4];
/// How long it waits, and the radius that sets it off.
const MINE: [(f64, f64); 2] = [(4.0, 28.0), (6.0, 36.0)];
/// With two bunkers standing, one shot in so many is doubled. With one, they all are.
const LAST_STAND_EVERY: [usize; 2] = [2, 1];
/// How far under the first the second missile bursts, where a falling boulder will be next.
const SECOND_SHOT: DVec2 = DVec2::new(0.0, -60.0);

pub fn arm_missiles(
    run: Res<Run>,
    mut deeds: MessageReader<Deed>,
    mut missiles: Query<&mut Missile>,
) {
    for &deed in deeds.read() {
        if let Deed::Fired(missile) = deed
            && let Ok(mut missile) = missiles.get_mut(missile)
        {
            missile.pierces = run.ranked(Upgrade::Pierce, PIERCES).unwrap_or(0);
            missile.force = run.ranked(Upgrade::Bullseye, BULLSEYE_FORCE).unwrap_or(1);
        }
    }
}

pub fn last_stand(
    mut commands: Commands,
    clock: Res<Clock>,
    mut run: ResMut<Run>,
    mut deeds: MessageReader<Deed>,
    bunkers: Query<&Bunker>,
    missiles: Query<(&Missile, &Velocity)>,
    mut events: MessageWriter<GameEvent>,
) {
    let standing = bunkers.iter().filter(|bunker| bunker.stands()).count();
    let every = run.ranked(Upgrade::LastStand, LAST_STAND_EVERY);
    let is_doubled = |Shot(number)| {
        every.is_some_and(|every| standing == 1 || standing == 2 && number % every == 0)
    };
    for &deed in deeds.read() {
        if let Deed::Fired(missile) = deed
            && let Ok((missile, velocity)) = missiles.get(missile)
            && is_doubled(missile.shot)
        {
            let target = (missile.target + SECOND_SHOT).max(DVec2::new(0.0, tuning::GROUND));
            commands.spawn(missile.clone().launch(
                target,
                velocity.length(),
                clock.now(),
                run.new_id(),
            ));
            events.write(GameEvent::Worked { at: missile.from, trick: Upgrade::LastStand });
        }
    }
}

pub fn lay_mines(
    run: Res<Run>,
    mut deeds: MessageReader<Deed>,
    mut missiles: Query<(&mut Missile, &mut Position, &mut Velocity, &mut Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for &deed in deeds.read() {
        if let Deed::Missed { missile, at } = deed
            && let Some((seconds, trigger)) = run.ranked(Upgrade::Mine, MINE)
            && let Ok((mut missile, mut position, mut velocity, mut radius)) =
                missiles.get_mut(missile)
        {
            (missile.role, missile.arrival, missile.force) =
                (Role::Mine, missile.arrival + seconds, 1);
            (position.0, velocity.0, radius.0) = (at, DVec2::ZERO, trigger);
            events.write(GameEvent::Worked { at, trick: Upgrade::Mine });
        }
    }
}
