//! Salvage: a long chain returns a missile.

use bevy::prelude::*;

use crate::bop::{
    Build,
    bunkers::{Bunker, refund},
    messages::{GameEvent, TickEvent},
    run::Run,
    upgrade::Upgrade,
    upgrades::rows::{Effect, UpgradeRow},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Salvage",
    "Every third link of a chain returns a missile",
    Effect::Trick(Build::Chains, "Every second link of a chain returns a missile"),
);

const SALVAGE_LINKS: [u32; 2] = [3, 2];

pub(crate) fn salvage(
    run: Res<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Smashed { link, .. } = event
            && run
                .by_copies(Upgrade::Salvage, SALVAGE_LINKS)
                .is_some_and(|links| link.is_multiple_of(links))
        {
            events.write_batch(
                refund(&mut bunkers, 1.0)
                    .map(|at| GameEvent::Worked { at, trick: Upgrade::Salvage }),
            );
        }
    }
}
