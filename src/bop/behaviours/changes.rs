//! Boulders that become something else.

use bevy::prelude::*;

use crate::{
    bop::{
        boulders::{Boulder, Throw, falling_towards, turn_into},
        kinds::{
            self,
            traits::{Becomes, Drift, Shell, Splits},
        },
        messages::{Act, GameEvent},
        run::Run,
        tuning,
    },
    physics::{BodyId, Clock, Position, Radius, Velocity},
};

pub fn split(
    mut commands: Commands,
    mut run: ResMut<Run>,
    boulders: Query<(&BodyId, Entity, &Splits, &Position, (&Velocity, &Drift), &Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (_, entity, splits, &Position(from), (velocity, drift), radius) in
        boulders.iter().sort::<&BodyId>()
    {
        if from.y > splits.height {
            continue;
        }
        let radius = (radius.0 / 3.0_f64.sqrt()).max(kinds::row(splits.into).radius.start);
        for bunker in tuning::BUNKERS {
            let velocity = falling_towards(from, bunker, drift.0.y - velocity.y);
            Throw { kind: splits.into, from, velocity, radius }.spawn(&mut commands, run.new_id());
        }
        commands.entity(entity).despawn();
        events.write(GameEvent::Split { at: from });
    }
}

pub fn change_kind(
    mut commands: Commands,
    clock: Res<Clock>,
    mut boulders: Query<(Entity, &mut Becomes)>,
) {
    for (entity, mut becomes) in &mut boulders {
        if *becomes.since.get_or_insert(clock.now()) + becomes.after <= clock.now() {
            turn_into(commands.entity(entity).remove::<Becomes>(), becomes.kind);
        }
    }
}

pub fn open_shells(
    mut commands: Commands,
    boulders: Query<(&BodyId, Entity, &Shell, &Boulder, &Position)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (_, entity, shell, boulder, &Position(at)) in boulders.iter().sort::<&BodyId>() {
        if boulder.parts > 1 || at.y < shell.burns_off_at {
            turn_into(commands.entity(entity).remove::<Shell>(), shell.inside);
            events.write(GameEvent::Acted { at, act: Act::Opened });
        }
    }
}
