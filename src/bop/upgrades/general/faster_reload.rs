//! Faster reload: a pause in the firing speeds the reloading up.

use bevy::prelude::*;

use crate::{
    bop::{
        Upgrade,
        bunkers::Bunker,
        messages::TickEvent,
        run::Run,
        tick::{AddToTick, Step},
        tuning::{RELOAD_TIME, TICK},
        upgrades::rows::{Effect, UpgradeRow},
    },
    physics::Clock,
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Faster reload",
    "Hold your fire for a second, and reload far faster",
    Effect::Perk("A pause reloads faster still"),
);

const PAUSE: f64 = 1.0;
/// How many times the plain rate of reloading it adds.
const RATES: [f64; 2] = [1.0, 2.0];

pub fn plugin(app: &mut App) {
    app.add_to_tick(Step::TricksPrepare, reload_in_a_pause);
}

fn reload_in_a_pause(
    run: Res<Run>,
    clock: Res<Clock>,
    mut tick_events: MessageReader<TickEvent>,
    mut bunkers: Query<&mut Bunker>,
    mut pause: Local<f64>,
) {
    let has_fired =
        tick_events.read().filter(|event| matches!(event, TickEvent::Fired(_))).count() > 0;
    // Each level's clock starts again from zero.
    *pause = if has_fired || clock.now() == 0.0 { 0.0 } else { *pause + TICK };
    if let Some(rate) = run.ranked(Upgrade::FasterReload, RATES).filter(|_| *pause >= PAUSE) {
        for mut bunker in &mut bunkers {
            bunker.loading += rate * TICK / RELOAD_TIME;
        }
    }
}
