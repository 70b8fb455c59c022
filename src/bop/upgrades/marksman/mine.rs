//! Mine: a miss waits for a boulder.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        Build,
        messages::{GameEvent, TickEvent},
        run::Run,
        upgrade::Upgrade,
        upgrades::rows::{Effect, UpgradeRow},
        weapons::missiles::{Missile, Role},
    },
    physics::{Position, Radius, Velocity},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Mine",
    "A missed shot stays, as a mine",
    Effect::Trick(Build::Marksman, "A mine waits longer, and reaches further"),
);

/// How long it waits, and the radius that sets it off.
const MINE: [(f64, f64); 2] = [(6.0, 42.0), (9.0, 52.0)];

pub(crate) fn lay_mines(
    run: Res<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut missiles: Query<(&mut Missile, &mut Position, &mut Velocity, &mut Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Missed { missile, at } = event
            && let Some((seconds, trigger)) = run.ranked(Upgrade::Mine, MINE)
            && let Ok((mut missile, mut position, mut velocity, mut radius)) =
                missiles.get_mut(missile)
        {
            (missile.role, missile.arrival, missile.force) =
                (Role::Mine, missile.arrival + seconds, 1);
            (position.0, velocity.0, radius.0) = (at, DVec2::ZERO, trigger);
            events.write(GameEvent::Worked { at, trick: Upgrade::Mine });
        }
    }
}
