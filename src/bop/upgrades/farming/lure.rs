//! Lure: a burst draws boulders into it, and a miss goes on drawing them together.

use bevy::prelude::*;

use crate::{
    bop::{
        Build,
        boulders::kinds::magnet::Pulls,
        messages::{GameEvent, TickEvent},
        run::Run,
        tuning::TICK,
        upgrade::Upgrade,
        upgrades::rows::{Effect, UpgradeRow},
    },
    physics::Position,
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Lure",
    "Bursts draw boulders in; a miss goes on drawing",
    Effect::Trick(Build::Farming, "Bursts draw boulders in from further off"),
);

const LURE_REACH: [f64; 2] = [190.0, 260.0];
const LURE_PACE: f64 = 150.0;
const LURE_SECONDS: f64 = 2.5;
/// Any other burst draws from this share of that reach, while its blast lasts.
const BURST_REACH: f64 = 0.7;
const BURST_SECONDS: f64 = 0.6;

/// A place that pulls, for so many more seconds.
#[derive(Component)]
pub struct Lure(pub f64);

pub(crate) fn lure(
    mut commands: Commands,
    run: Res<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut lures: Query<(Entity, &mut Lure)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (entity, mut lure) in &mut lures {
        lure.0 -= TICK;
        if lure.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
    for &event in tick_events.read() {
        if let TickEvent::Missed { at, .. } = event
            && let Some(reach) = run.by_copies(Upgrade::Lure, LURE_REACH)
        {
            commands.spawn((Lure(LURE_SECONDS), Pulls { reach, pace: LURE_PACE }, Position(at)));
            events.write(GameEvent::Worked { at, trick: Upgrade::Lure });
        } else if let TickEvent::Burst { at, .. } = event
            && let Some(reach) = run.by_copies(Upgrade::Lure, LURE_REACH)
        {
            commands.spawn((
                Lure(BURST_SECONDS),
                Pulls { reach: BURST_REACH * reach, pace: LURE_PACE },
                Position(at),
            ));
        }
    }
}
