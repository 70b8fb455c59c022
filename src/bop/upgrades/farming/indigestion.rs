//! Indigestion: a boulder that overeats bursts.

use bevy::prelude::*;

use crate::{
    bop::{
        Build,
        boulders::damage::{Blow, Damage},
        field::Field,
        messages::GameEvent,
        tick::{AddToTick, Step},
        upgrade::Upgrade,
        upgrades::rows::{Effect, UpgradeRow},
    },
    physics::{BodyId, Position},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Indigestion",
    "A boulder's second meal bursts it hugely",
    Effect::Trick(Build::Farming, "An overfed boulder bursts wider"),
);

const INDIGESTION_PARTS: u32 = 3;
const INDIGESTION_REACH: [f64; 2] = [100.0, 125.0];

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::TricksReact, indigestion);
}

fn indigestion(
    mut damage: Damage,
    field: Res<Field>,
    boulders: Query<(&BodyId, Entity, &Position)>,
) {
    damage.begin();
    let Some(reach) = damage.run.ranked(Upgrade::Indigestion, INDIGESTION_REACH) else {
        return;
    };
    for (_, victim, &Position(at)) in boulders.iter().sort::<&BodyId>() {
        if damage.parts_of(victim) >= INDIGESTION_PARTS && at.y < field.size.y {
            let shot = Some(damage.chains.free_shot());
            damage.smash(Blow { victim, at, shot, chips: 0, bonus: 1 }, Some(reach));
            damage.events.write(GameEvent::Worked { at, trick: Upgrade::Indigestion });
        }
    }
}
