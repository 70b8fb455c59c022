//! Salvo: some shots are fired by all three bunkers at once, and by their ruins.

use bevy::prelude::*;

use crate::{
    bop::{
        Upgrade,
        bunkers::Bunker,
        messages::{GameEvent, TickEvent},
        run::Run,
        tick::{AddToTick, Step},
        upgrades::rows::{Effect, UpgradeRow},
        weapons::missiles::Missile,
    },
    physics::Clock,
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Salvo",
    "All three bunkers fire every third shot, even from ruins",
    Effect::Fusion([Upgrade::Cluster, Upgrade::LastStand]),
);

const EVERY: u32 = 3;
/// The others do not try to keep up with a shot that is shorter than this.
const NEAREST: f64 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::TricksPrepare, join_in.run_if(Upgrade::Salvo.is_held()));
}

fn join_in(
    mut commands: Commands,
    clock: Res<Clock>,
    mut run: ResMut<Run>,
    mut tick_events: MessageReader<TickEvent>,
    bunkers: Query<&Bunker>,
    missiles: Query<&Missile>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Fired { missile, number } = event
            && number.is_multiple_of(EVERY)
            && let Ok(first) = missiles.get(missile)
        {
            let mut others: Vec<_> =
                bunkers.iter().filter(|it| it.turret() != first.from).collect();
            others.sort_by_key(|bunker| bunker.site);
            for from in others.into_iter().map(Bunker::turret) {
                // They are further off, and fly faster so that all arrive together.
                let ratio =
                    from.distance(first.target) / first.from.distance(first.target).max(NEAREST);
                let speed = run.arsenal.missile_speed * ratio.max(1.0);
                let missile = Missile { from, ..first.clone() };
                commands.spawn(missile.launch(first.target, speed, clock.now(), run.new_id()));
                events.write(GameEvent::Worked { at: from, trick: Upgrade::Salvo });
            }
        }
    }
}
