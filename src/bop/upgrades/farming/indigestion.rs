//! Indigestion: a boulder that overeats bursts.

use bevy::prelude::*;

use crate::{
    bop::{
        Build,
        boulders::damage::{Blow, Damage},
        field::Field,
        ids::ById,
        messages::GameEvent,
        upgrade::Upgrade,
        upgrades::rows::{Effect, UpgradeRow},
    },
    physics::{BodyId, Position},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Indigestion",
    "A boulder's third meal bursts it hugely",
    Effect::Trick(Build::Farming, "A boulder's second meal bursts it hugely"),
);

/// It bursts at this meal, and this wide.
const MEALS: [u32; 2] = [3, 2];
const REACH: f64 = 100.0;

pub(crate) fn indigestion(
    mut damage: Damage,
    field: Res<Field>,
    boulders: Query<(&BodyId, Entity, &Position)>,
) {
    damage.begin();
    let Some(meals) = damage.run.by_copies(Upgrade::Indigestion, MEALS) else {
        return;
    };
    for (_, victim, &Position(at)) in boulders.iter().by_id() {
        if damage.meals_of(victim) >= meals && at.y < field.size.y {
            let shot = Some(damage.chains.free_shot());
            damage.smash(Blow { victim, at, shot, chips: 0 }, Some(REACH));
            damage.events.write(GameEvent::Worked { at, trick: Upgrade::Indigestion });
        }
    }
}
