//! Black hole: a miss draws in the boulders round it, and swallows them whatever their size.

use bevy::prelude::*;

use crate::{
    bop::{
        Kind, Upgrade,
        boulders::{
            Boulder,
            damage::Damage,
            steering::{SteeredByBoss, Trap},
        },
        messages::{GameEvent, Shot, TickEvent},
        tuning::TICK,
        upgrades::rows::{Effect, UpgradeRow},
        weapons::missiles::Missile,
    },
    physics::{Position, SpatialQuery},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Black hole",
    "A miss opens a hole, which swallows all that comes near",
    Effect::Fusion([Upgrade::Lure, Upgrade::Mine]),
);

pub const HOLE_SECONDS: f64 = 3.0;
const HOLE_REACH: f64 = 200.0;
const HOLE_PACE: f64 = 300.0;
/// The radius within which it swallows.
pub const HORIZON: f64 = 34.0;

/// There is one at a time. While it is open, a miss is a mine as before.
#[derive(Component)]
pub struct BlackHole {
    pub seconds_left: f64,
    shot: Shot,
}

pub(crate) fn open(
    mut commands: Commands,
    mut tick_events: MessageReader<TickEvent>,
    holes: Query<(), With<BlackHole>>,
    missiles: Query<&Missile>,
    mut events: MessageWriter<GameEvent>,
) {
    let mut is_one_open = !holes.is_empty();
    for &event in tick_events.read() {
        if let TickEvent::Missed { missile, at } = event
            && let Ok(&Missile { shot, .. }) = missiles.get(missile)
            && !std::mem::replace(&mut is_one_open, true)
        {
            commands.entity(missile).despawn();
            let hole = BlackHole { seconds_left: HOLE_SECONDS, shot };
            commands.spawn((hole, Trap { reach: HOLE_REACH, pace: HOLE_PACE }, Position(at)));
            events.write(GameEvent::Worked { at, trick: Upgrade::BlackHole });
        }
    }
}

pub(crate) fn swallow(
    hole: Single<(Entity, &mut BlackHole, &Position)>,
    mut turns: ParamSet<(SpatialQuery<Kind>, Damage)>,
    loose: Query<(), (With<Boulder>, Without<SteeredByBoss>)>,
) {
    let (entity, mut hole, &Position(at)) = hole.into_inner();
    let victims = turns.p0().in_circle(at, HORIZON, |body| loose.contains(body.entity));
    let mut damage = turns.p1();
    damage.begin();
    for victim in victims {
        damage.crush(victim.entity, victim.position, hole.shot);
    }
    hole.seconds_left -= TICK;
    if hole.seconds_left <= 0.0 {
        damage.remove(entity);
    }
}
