//! Greed: fat boulders return missiles.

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
    "Greed",
    "Fat boulders give back missiles",
    Effect::Trick(Build::Farming, "Fat boulders give back more missiles"),
);

/// How many missiles each meal in a fat boulder returns.
const GREED_REFUND: [f64; 2] = [2.0, 3.0];

pub(crate) fn greed(
    run: Res<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Smashed { at, parts: parts @ 2.., .. } = event
            && let Some(share) = run.by_copies(Upgrade::Greed, GREED_REFUND)
        {
            refund(&mut bunkers, share * f64::from(parts.min(5) - 1));
            events.write(GameEvent::Worked { at, trick: Upgrade::Greed });
        }
    }
}
