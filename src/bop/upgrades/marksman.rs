//! The tricks of the build that hits boulders square.

use bevy::{math::DVec2, prelude::*};

use super::rows::{BuildRow, Effect, UpgradeRow};
use crate::{
    bop::{
        Build,
        bunkers::{Bunker, refund},
        field::Field,
        ids::Ids,
        messages::{GameEvent, Shot, TickEvent},
        run::Run,
        upgrade::Upgrade,
        weapons::missiles::{Missile, Role},
    },
    physics::{Clock, Position, Radius, Velocity},
};

pub const ROW: BuildRow =
    BuildRow { name: "Marksman", reward: "a direct hit returns most of a missile" };

/// With the whole set, a direct hit returns so much of a missile.
const SET_REFUND: f64 = 0.75;

pub(crate) fn reload_on_direct_hits(
    run: Res<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut bunkers: Query<&mut Bunker>,
) {
    for event in tick_events.read() {
        if matches!(event, TickEvent::Burst { on: Some(_), .. })
            && run.has_mastered(Build::Marksman)
        {
            refund(&mut bunkers, SET_REFUND);
        }
    }
}

/// Pierce: a missile flies on through what it hits.
pub const PIERCE: UpgradeRow = UpgradeRow {
    name: "Pierce",
    text: "A missile bursts, and flies on",
    effect: Effect::Trick(Build::Marksman, "A missile flies on through two boulders"),
    equip: |arsenal, copies| arsenal.pierces = copies,
};

/// How far a missile flies on after it has pierced a boulder.
const PIERCING: f64 = 300.0;

/// Sends a missile on through the boulder that it has just burst on. None if it cannot, and so is spent.
///
/// `hits.rs` calls this after a direct hit. There a missile passes any boulder that it has pierced, and is then no
/// longer one that a boss can swallow.
pub(crate) fn pierce(
    missile: &mut Missile,
    victim: Entity,
    at: DVec2,
    velocity: DVec2,
    now: f64,
) -> Option<GameEvent> {
    missile.pierces = missile.pierces.checked_sub(1).filter(|_| missile.role == Role::Fired)?;
    missile.has_pierced.push(victim);
    missile.fly_on(at, velocity, PIERCING, now);
    Some(GameEvent::Worked { at, trick: Upgrade::Pierce })
}

/// Bullseye: a direct hit counts double, which also cracks a shell.
pub const BULLSEYE: UpgradeRow = UpgradeRow {
    name: "Bullseye",
    text: "A direct hit counts double",
    effect: Effect::Trick(Build::Marksman, "A direct hit counts triple"),
    equip: |arsenal, copies| arsenal.force = 1 + copies,
};

/// How many hits a missile counts as, on a boulder that it flies into.
pub(crate) fn direct_hit(
    missile: &Missile,
    at: DVec2,
    events: &mut MessageWriter<GameEvent>,
) -> u32 {
    if missile.force == 1 {
        return missile.blast_force;
    }
    events.write(GameEvent::Worked { at, trick: Upgrade::Bullseye });
    missile.force.max(missile.blast_force)
}

/// Mine: a miss waits for a boulder.
pub const MINE: UpgradeRow = UpgradeRow::new(
    "Mine",
    "A missed shot stays, as a mine",
    Effect::Trick(Build::Marksman, "A mine waits longer, and reaches further"),
);

/// How long it waits, and the radius that sets it off.
const WAIT_AND_TRIGGER: [(f64, f64); 2] = [(6.0, 42.0), (9.0, 52.0)];

pub(crate) fn lay_mines(
    run: Res<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut missiles: Query<(&mut Missile, &mut Position, &mut Velocity, &mut Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Missed { missile, at } = event
            && let Some((seconds, trigger)) = run.by_copies(Upgrade::Mine, WAIT_AND_TRIGGER)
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

/// Last stand: with a bunker down, some shots are doubled.
pub const LAST_STAND: UpgradeRow = UpgradeRow::new(
    "Last stand",
    "With a bunker down, some shots are doubled",
    Effect::Trick(Build::Marksman, "With a bunker down, all shots are doubled"),
);

/// With two bunkers standing, one shot in so many is doubled. With one, they all are.
const LAST_STAND_EVERY: [usize; 2] = [2, 1];
/// How far under the first the second missile bursts, where a falling boulder will be next.
const SECOND_SHOT: DVec2 = DVec2::new(0.0, -25.0);

pub(crate) fn last_stand(
    mut commands: Commands,
    field: Res<Field>,
    clock: Res<Clock>,
    run: Res<Run>,
    mut ids: ResMut<Ids>,
    mut tick_events: MessageReader<TickEvent>,
    bunkers: Query<&Bunker>,
    missiles: Query<(&Missile, &Velocity)>,
    mut events: MessageWriter<GameEvent>,
) {
    let standing = bunkers.iter().filter(|bunker| bunker.stands()).count();
    let every = run.by_copies(Upgrade::LastStand, LAST_STAND_EVERY);
    let is_doubled = |Shot(number)| {
        every.is_some_and(|every| standing == 1 || standing == 2 && number % every == 0)
    };
    for &event in tick_events.read() {
        if let TickEvent::Fired { missile, .. } = event
            && let Ok((missile, velocity)) = missiles.get(missile)
            && is_doubled(missile.shot)
        {
            let target = (missile.target + SECOND_SHOT).max(DVec2::new(0.0, field.ground));
            commands.spawn(missile.clone().launch(
                target,
                velocity.length(),
                clock.now(),
                ids.issue(),
            ));
            events.write(GameEvent::Worked { at: missile.from, trick: Upgrade::LastStand });
        }
    }
}
