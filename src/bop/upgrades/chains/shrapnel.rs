//! Shrapnel: chips fly at other boulders.

use bevy::prelude::*;

use crate::{
    bop::{
        Build,
        messages::{GameEvent, TickEvent},
        run::Run,
        tuning,
        upgrade::Upgrade,
        upgrades::rows::{Effect, UpgradeRow},
        weapons::{
            marks::Marks,
            missiles::{Splinter, Splinters},
        },
    },
    physics::Radius,
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Shrapnel",
    "Chips fly off, and hit other boulders",
    Effect::Trick(Build::Chains, "Chips fly at boulders further off"),
);

const SHRAPNEL_RANGE: [f64; 2] = [220.0, 320.0];
const CHIP: Splinter = Splinter { speed: 600.0, reach: 14.0, force: 1 };

/// A chip flies off a boulder that survives a hit, and off the first of a chain, at the nearest other.
pub(crate) fn shrapnel(
    mut splinters: Splinters,
    run: Res<Run>,
    mut tick_events: MessageReader<TickEvent>,
    radii: Query<&Radius>,
    marks: Marks,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        let (TickEvent::Chipped { victim, at, shot: Some(shot) }
        | TickEvent::Smashed { victim, at, shot, link: 1, .. }) = event
        else {
            continue;
        };
        let Some(range) = run.by_copies(Upgrade::Shrapnel, SHRAPNEL_RANGE) else {
            continue;
        };
        if let Some(mark) = marks.near(at, range).find(|mark| mark.boulder != victim) {
            let target = mark.ahead(at, CHIP.speed);
            let clearance =
                radii.get(victim).map_or(0.0, |radius| radius.0 + 2.0 * tuning::MISSILE_RADIUS);
            let from = at + (target - at).normalize_or_zero() * clearance;
            splinters.throw(&CHIP, shot, from, target);
            events.write(GameEvent::Worked { at: from, trick: Upgrade::Shrapnel });
        }
    }
}
