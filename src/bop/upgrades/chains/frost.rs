//! Frost: a blast's rim chills boulders, which then fall slowly and take hits double.

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use crate::{
    bop::{
        Build, Kind,
        blasts::Blast,
        boulders::steering::{Chilled, OwnVelocity, SteeredByBoss},
        ids::ById,
        messages::GameEvent,
        run::Run,
        tuning,
        upgrade::Upgrade,
        upgrades::rows::{Effect, UpgradeRow},
    },
    physics::{BodyId, Found, Position, Radius, SpatialQuery},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Frost",
    "A blast chills what is near: slow, and brittle",
    Effect::Trick(Build::Chains, "A blast chills boulders further off"),
);

/// How far past a blast's rim it is cold.
pub const FROST_RIM: [f64; 2] = [55.0, 90.0];

pub(crate) fn frost(
    mut commands: Commands,
    run: Res<Run>,
    space: SpatialQuery<Kind>,
    blasts: Query<(&BodyId, &Blast, &Position, &Radius)>,
    mut boulders: Query<&mut OwnVelocity, (Without<Chilled>, Without<SteeredByBoss>)>,
    mut events: MessageWriter<GameEvent>,
) {
    let Some(rim) = run.by_copies(Upgrade::Frost, FROST_RIM) else {
        return;
    };
    let is_cold = |blast: &Blast| blast.is_missiles_own && blast.age > tuning::BLAST_SWELL;
    // A boulder between two blasts is chilled once.
    let mut chilled = EntityHashSet::new();
    for (_, _, centre, radius) in blasts.iter().filter(|(_, blast, ..)| is_cold(blast)).by_id() {
        for Found { entity, position, .. } in space.in_circle(centre.0, radius.0 + rim, |_| true) {
            if let Ok(mut velocity) = boulders.get_mut(entity)
                && chilled.insert(entity)
            {
                velocity.0 *= tuning::CHILL;
                commands.entity(entity).insert(Chilled);
                events.write(GameEvent::Worked { at: position, trick: Upgrade::Frost });
            }
        }
    }
}
