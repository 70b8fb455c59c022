//! A boulder that breaks into shards on the way down.

use bevy::prelude::*;

use crate::{
    bop::{
        Kind,
        boulders::{
            self, Boulder, Throw, falling_towards,
            rows::{Fall, KindRow, SPECIAL, debut_on},
            steering::OwnVelocity,
            turn_into,
        },
        field::{Field, Share},
        ids::{ById, Ids},
        messages::GameEvent,
    },
    physics::{BodyId, Clock, Position, Radius},
};

pub const SPLITTER: KindRow = KindRow {
    kind: Kind::Splitter,
    noun: "a splitter",
    radius: 22.0..23.0,
    fall: Fall::Paced(0.9),
    changes_course: true,
    points: 60,
    debut: debut_on(2, "Green splitters break in three as they fall"),
    behaviours: |boulder| {
        boulder.insert(Splits { height: SPLIT_HEIGHT, into: Kind::Shard });
    },
    ..SPECIAL
};

pub const SHARD: KindRow = KindRow {
    kind: Kind::Shard,
    noun: "a shard",
    radius: 14.0..15.0,
    points: 15,
    debut: None,
    // They begin on one spot, and need that long to part.
    spares_own_kind: true,
    behaviours: |boulder| {
        boulder.insert(Becomes { kind: Kind::Plain, after: 1.5, since: None });
    },
    ..SPECIAL
};

pub const SPLIT_HEIGHT: Share = Share(0.625);

/// Breaks into a piece for each bunker as it falls past a height.
#[derive(Component, Clone, Copy)]
pub struct Splits {
    pub height: Share,
    pub into: Kind,
}

/// Becomes another kind some seconds after it appears.
#[derive(Component, Clone, Copy)]
pub struct Becomes {
    pub kind: Kind,
    pub after: f64,
    /// The game time at which it appeared, once a tick has seen it.
    pub since: Option<f64>,
}

pub(crate) fn split(
    mut commands: Commands,
    field: Res<Field>,
    mut ids: ResMut<Ids>,
    boulders: Query<(&BodyId, Entity, (&Splits, &Boulder), &Position, &OwnVelocity, &Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (_, entity, (splits, whole), &Position(from), velocity, radius) in boulders.iter().by_id() {
        if from.y > field.y(splits.height) {
            continue;
        }
        let radius = (radius.0 / 3.0_f64.sqrt()).max(boulders::row(splits.into).radius.start);
        for site in 0..field.sites.len() {
            let velocity = falling_towards(from, field.bunker(site), -velocity.y);
            let throw = Throw { kind: splits.into, from, velocity, radius };
            let piece = throw.spawn(&mut commands, ids.issue());
            // The middle piece keeps its ore.
            if site == 1 && whole.veins.ore > 0 {
                commands.entity(piece).insert(Boulder::well_fed(whole.veins.ore));
            }
        }
        commands.entity(entity).despawn();
        events.write(GameEvent::Split { at: from });
    }
}

pub(crate) fn change_kind(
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
