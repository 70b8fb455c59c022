//! Cluster: a burst throws three small ones.

use bevy::{math::DVec2, prelude::*};

use crate::bop::{
    Build,
    blasts::Blast,
    ids::Ids,
    messages::{GameEvent, TickEvent},
    run::Run,
    tuning,
    upgrade::Upgrade,
    upgrades::rows::{Effect, UpgradeRow},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Cluster",
    "A burst throws three small ones",
    Effect::Trick(Build::Chains, "A burst throws three wider ones"),
);

const CLUSTER_RADIUS: [f64; 2] = [22.0, 28.0];

pub(crate) fn cluster(
    mut commands: Commands,
    run: Res<Run>,
    mut ids: ResMut<Ids>,
    mut tick_events: MessageReader<TickEvent>,
    mut events: MessageWriter<GameEvent>,
) {
    /// Ahead, and a third of a turn to either side.
    const TURNS: [DVec2; 3] = [DVec2::X, DVec2::new(-0.5, 0.866), DVec2::new(-0.5, -0.866)];
    for &event in tick_events.read() {
        if let TickEvent::Burst { at, heading, shot, on } = event
            && let Some(radius) = run.by_copies(Upgrade::Cluster, CLUSTER_RADIUS)
        {
            let distance = tuning::BLAST_RADIUS + 0.7 * radius;
            for turn in TURNS {
                let blast = Blast {
                    age: -0.2,
                    has_hit: Vec::from_iter(on),
                    ..Blast::new(radius, Some(shot))
                };
                commands.spawn(blast.at(at + heading.rotate(turn) * distance, ids.issue()));
            }
            events.write(GameEvent::Worked { at, trick: Upgrade::Cluster });
        }
    }
}
