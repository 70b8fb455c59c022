//! Jackpot: the coins of a fat boulder fly at the other boulders, wherever they are.

use bevy::prelude::*;

use crate::bop::{
    Upgrade,
    messages::{GameEvent, TickEvent},
    upgrades::rows::{Effect, UpgradeRow},
    weapons::{
        marks::Marks,
        missiles::{Splinter, Splinters},
    },
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Jackpot",
    "Break a fat boulder, and its coins fly at all the others",
    Effect::Fusion([Upgrade::Greed, Upgrade::Salvage]),
);

const COINS_A_PART: usize = 2;
const MOST_COINS: usize = 8;
const COIN: Splinter = Splinter { speed: 1100.0, reach: 34.0, force: 3 };

/// A missile that is drawn as a coin.
#[derive(Component)]
pub struct Coin;

pub(crate) fn pay_out(
    mut splinters: Splinters,
    mut tick_events: MessageReader<TickEvent>,
    marks: Marks,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        let TickEvent::Smashed { at, shot, parts: parts @ 2.., .. } = event else {
            continue;
        };
        let marks: Vec<_> = marks.near(at, f64::INFINITY).collect();
        for mark in marks.iter().cycle().take((COINS_A_PART * parts as usize).min(MOST_COINS)) {
            splinters.throw(&COIN, shot, at, mark.ahead(at, COIN.speed)).insert(Coin);
        }
        events
            .write_batch(marks.first().map(|_| GameEvent::Worked { at, trick: Upgrade::Jackpot }));
    }
}
