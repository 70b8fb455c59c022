//! Frost: a blast's rim chills boulders, which then fall slowly and take hits double.

use bevy::prelude::*;

use crate::{
    bop::{
        Build,
        blasts::Blast,
        boulders::steering::{Chilled, Drift, Led},
        messages::GameEvent,
        run::Run,
        tick::{AddToTick, ById, Step},
        tuning,
        upgrade::Upgrade,
        upgrades::rows::{Effect, UpgradeRow},
    },
    physics::{BodyId, Position, Radius, Velocity},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Frost",
    "A blast chills what is near: slow, and brittle",
    Effect::Trick(Build::Chains, "The cold rim is wider"),
);

/// How far past a blast's rim it is cold.
pub const FROST_RIM: [f64; 2] = [55.0, 90.0];

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::TricksPrepare, frost);
}

fn frost(
    mut commands: Commands,
    run: Res<Run>,
    blasts: Query<(&Blast, &Position, &Radius)>,
    mut boulders: Query<
        (&BodyId, Entity, &Position, &Radius, &Drift, &mut Velocity),
        (Without<Chilled>, Without<Led>),
    >,
    mut events: MessageWriter<GameEvent>,
) {
    let Some(rim) = run.ranked(Upgrade::Frost, FROST_RIM) else {
        return;
    };
    for (_, entity, &Position(at), radius, drift, mut velocity) in boulders.iter_mut().by_id() {
        let is_near = |(blast, centre, reach): (&Blast, &Position, &Radius)| {
            blast.is_missiles_own
                && blast.age > tuning::BLAST_SWELL
                && centre.distance(at) < reach.0 + rim + radius.0
        };
        if blasts.iter().any(is_near) {
            velocity.0 = (velocity.0 - drift.0) * tuning::CHILL + drift.0;
            commands.entity(entity).insert(Chilled);
            events.write(GameEvent::Worked { at, trick: Upgrade::Frost });
        }
    }
}
