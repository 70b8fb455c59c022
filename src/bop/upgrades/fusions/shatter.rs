//! Shatter: a chilled boulder that is destroyed bursts into icicles.

use bevy::{math::DVec2, prelude::*};

use crate::bop::{
    Upgrade,
    messages::{GameEvent, TickEvent},
    upgrades::rows::{Effect, UpgradeRow},
    weapons::missiles::{Splinter, Splinters},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Shatter",
    "A chilled boulder bursts into six icicles, each worth three hits",
    Effect::Fusion([Upgrade::Frost, Upgrade::Shrapnel]),
);

const ICICLES: u32 = 6;
/// A sixth of a turn.
const TURN: DVec2 = DVec2::new(0.5, 0.866);
const ICICLE_RANGE: f64 = 190.0;
const ICICLE: Splinter = Splinter { speed: 700.0, reach: 26.0, force: 3 };

/// A missile that is drawn as an icicle.
#[derive(Component)]
pub struct Icicle;

pub(crate) fn shatter(
    mut splinters: Splinters,
    mut tick_events: MessageReader<TickEvent>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Smashed { at, shot, was_chilled: true, .. } = event {
            let mut way = DVec2::X * ICICLE_RANGE;
            for _ in 0..ICICLES {
                splinters.throw(&ICICLE, shot, at, at + way).insert(Icicle);
                way = TURN.rotate(way);
            }
            events.write(GameEvent::Worked { at, trick: Upgrade::Shatter });
        }
    }
}
