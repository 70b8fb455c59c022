//! What the behaviour components of `kinds.rs` do.

use bevy::prelude::*;

use super::{
    boulders::{Throw, falling_towards},
    kinds::{self, Becomes, Splits},
    messages::GameEvent,
    run::Run,
    tuning,
};
use crate::physics::{BodyId, Clock, Kind, Position, Radius, Velocity};

pub(super) fn split(
    mut commands: Commands,
    mut run: ResMut<Run>,
    boulders: Query<(&BodyId, Entity, &Splits, &Position, &Velocity, &Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (_, entity, splits, &Position(from), velocity, radius) in boulders.iter().sort::<&BodyId>()
    {
        if from.y > splits.height {
            continue;
        }
        let radius = (radius.0 / 3.0_f64.sqrt()).max(kinds::row(splits.into).radius.start);
        for bunker in tuning::BUNKERS {
            let velocity = falling_towards(from, bunker, -velocity.y);
            Throw { kind: splits.into, from, velocity, radius }.spawn(&mut commands, run.new_id());
        }
        commands.entity(entity).despawn();
        events.write(GameEvent::Split { at: from });
    }
}

pub(super) fn change_kind(
    mut commands: Commands,
    clock: Res<Clock>,
    mut boulders: Query<(Entity, &mut Becomes, &mut Kind)>,
) {
    for (entity, mut becomes, mut kind) in &mut boulders {
        if *becomes.since.get_or_insert(clock.now()) + becomes.after <= clock.now() {
            *kind = becomes.kind;
            let mut boulder = commands.entity(entity);
            (kinds::row(becomes.kind).behaviours)(boulder.remove::<Becomes>());
        }
    }
}
