//! Missiles, from the player's intent to the burst.

use bevy::{math::DVec2, prelude::*};

use super::{
    blasts::Blast,
    bunkers::{Bunker, nearest_armed},
    levels::{Level, Shot},
    messages::{GameEvent, Intents},
    run::{Phase, Run},
    tuning,
    upgrades::Upgrade,
};
use crate::physics::{BodyId, Clock, Kind, Position, Radius, Velocity};

#[derive(Component, Debug)]
pub(crate) struct Missile {
    pub from: DVec2,
    pub target: DVec2,
    /// The game time at which it reaches its target.
    pub(super) arrival: f64,
    pub(super) shot: Shot,
}

impl Missile {
    pub(super) fn blast(&self, run: &Run) -> Blast {
        Blast::new(run.boosted(tuning::BLAST_RADIUS, Upgrade::WiderBlast), Some(self.shot))
    }
}

pub(super) fn fire(
    mut commands: Commands,
    clock: Res<Clock>,
    mut intents: ResMut<Intents>,
    mut run: ResMut<Run>,
    mut level: ResMut<Level>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    let is_fighting = run.phase == Phase::Fighting;
    for target in intents.shots.drain(..).filter(|target| is_fighting && target.is_finite()) {
        let target = target.clamp(DVec2::new(0.0, tuning::GROUND), tuning::FIELD);
        let Some(mut bunker) = nearest_armed(&mut bunkers, target) else {
            events.write(GameEvent::OutOfAmmunition { target });
            continue;
        };
        bunker.ammunition -= 1;
        run.figures.shots += 1;
        let from = bunker.turret();
        let speed = run.boosted(tuning::MISSILE_SPEED, Upgrade::FasterMissiles);
        commands.spawn((
            Missile {
                from,
                target,
                arrival: clock.now() + from.distance(target) / speed,
                shot: level.new_shot(),
            },
            run.new_id(),
            Kind::Missile,
            Position(from),
            Velocity((target - from).normalize_or(DVec2::Y) * speed),
            Radius(tuning::MISSILE_RADIUS),
        ));
        events.write(GameEvent::Fired { from, target });
    }
}

pub(super) fn burst_on_arrival(
    mut commands: Commands,
    clock: Res<Clock>,
    mut run: ResMut<Run>,
    missiles: Query<(&BodyId, Entity, &Missile)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (_, entity, missile) in
        missiles.iter().sort::<&BodyId>().filter(|(.., missile)| missile.arrival <= clock.now())
    {
        commands.entity(entity).despawn();
        commands.spawn(missile.blast(&run).at(missile.target, run.new_id()));
        events.write(GameEvent::Burst { at: missile.target });
    }
}
