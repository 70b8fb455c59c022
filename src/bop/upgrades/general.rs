//! The upgrades that belong to no build, and take no slot.

use bevy::prelude::*;

use super::rows::{Effect, UpgradeRow};
use crate::{
    bop::{
        Upgrade,
        boulders::steering::{OwnVelocity, SteeredByBoss},
        bunkers::{Bunker, Condition},
        messages::{GameEvent, TickEvent},
        run::{Run, arsenal::Arsenal},
        tuning::TICK,
    },
    physics::Clock,
};

/// Wider blast: some missiles burst twice as wide, and hit twice.
pub const WIDER_BLAST: UpgradeRow = UpgradeRow {
    name: "Wider blast",
    text: "Every third missile bursts twice as wide, and hits twice",
    effect: Effect::Perk("Every second missile bursts twice as wide, and hits twice"),
    equip: |arsenal, copies| arsenal.wide_every = Some(if copies > 1 { 2 } else { 3 }),
};

/// Faster missiles: they arrive sooner, and hit hard enough to slow what they do not destroy.
pub const FASTER_MISSILES: UpgradeRow = UpgradeRow {
    name: "Faster missiles",
    text: "Missiles fly twice as fast, and slow what they hit",
    effect: Effect::Perk("Each hit halves a tough boulder's pace"),
    equip: |arsenal, _| arsenal.missile_speed *= 2.0,
};

/// What a hit multiplies a boulder's pace by, until it falls no faster than a crawl.
const BRAKE: [f64; 2] = [0.75, 0.5];
const CRAWL: f64 = 70.0;

pub(crate) fn brake(
    run: Res<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut boulders: Query<&mut OwnVelocity, Without<SteeredByBoss>>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Chipped { victim, .. } = event
            && let Some(brake) = run.by_copies(Upgrade::FasterMissiles, BRAKE)
            && let Ok(mut velocity) = boulders.get_mut(victim)
            && -velocity.y > CRAWL
        {
            velocity.0 *= brake;
        }
    }
}

/// Faster reload: a pause in the firing speeds the reloading up.
pub const FASTER_RELOAD: UpgradeRow = UpgradeRow::new(
    "Faster reload",
    "Hold your fire for a second, and reload twice as fast",
    Effect::Perk("Hold your fire for a second, and reload three times as fast"),
);

const PAUSE: f64 = 1.0;
const RATES: [f64; 2] = [2.0, 3.0];

pub(crate) fn reload_in_a_pause(
    run: Res<Run>,
    mut arsenal: ResMut<Arsenal>,
    clock: Res<Clock>,
    mut tick_events: MessageReader<TickEvent>,
    mut pause: Local<f64>,
) {
    let has_fired =
        tick_events.read().filter(|event| matches!(event, TickEvent::Fired { .. })).count() > 0;
    // Each level's clock starts again from zero.
    *pause = if has_fired || clock.now() == 0.0 { 0.0 } else { *pause + TICK };
    arsenal.reload_rate =
        run.by_copies(Upgrade::FasterReload, RATES).filter(|_| *pause >= PAUSE).unwrap_or(1.0);
}

/// Longer chains: a chain reaches further, and runs on through boulders that take two hits.
pub const LONGER_CHAINS: UpgradeRow = UpgradeRow {
    name: "Longer chains",
    text: "A broken boulder bursts wider, and hits twice",
    effect: Effect::Perk("A broken boulder bursts wider still"),
    equip: |arsenal, copies| {
        arsenal.chain_radius += WIDENING * f64::from(copies);
        arsenal.chain_force = 2;
    },
};

const WIDENING: f64 = 36.0;

/// Shields: each bunker survives its next strike.
pub const SHIELDS: UpgradeRow =
    UpgradeRow::new("Shields", "Each bunker survives its next strike", Effect::ShieldBunkers);

/// Rebuild: a lost bunker stands again.
pub const REBUILD: UpgradeRow =
    UpgradeRow::new("Rebuild", "A lost bunker stands again", Effect::RebuildBunker);

/// What Shields and Rebuild do as they are bought. Of two lost bunkers, the one nearer the middle is rebuilt first.
pub(crate) fn repair(effect: Effect, bunkers: &mut Query<&mut Bunker>) -> Vec<GameEvent> {
    let mut bunkers: Vec<_> = bunkers.iter_mut().collect();
    bunkers.sort_by_key(|bunker| (bunker.site.abs_diff(1), bunker.site));
    let in_condition = |wanted| bunkers.into_iter().filter(move |it| it.condition == wanted);
    match effect {
        Effect::RebuildBunker => {
            Vec::from_iter(in_condition(Condition::Rubble).take(1).map(|mut lost| {
                lost.condition = Condition::Standing;
                GameEvent::BunkerRebuilt { at: lost.centre }
            }))
        }
        Effect::ShieldBunkers => {
            Vec::from_iter(in_condition(Condition::Standing).map(|mut bare| {
                bare.condition = Condition::Shielded;
                GameEvent::Shielded { at: bare.centre }
            }))
        }
        Effect::Perk(_) | Effect::Trick(..) | Effect::Fusion(_) => Vec::new(),
    }
}
