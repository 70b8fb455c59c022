//! Pierce and Bullseye, which arm a missile as it is fired. `weapons/hits.rs` plays what it then does.

use bevy::prelude::*;

use crate::bop::{
    messages::TickEvent,
    run::Run,
    tick::{AddToTick, Step},
    upgrade::Upgrade,
    weapons::missiles::Missile,
};

const PIERCES: [u32; 2] = [1, 2];
const BULLSEYE_FORCE: [u32; 2] = [3, 4];

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::TricksPrepare, arm_missiles);
}

fn arm_missiles(
    run: Res<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut missiles: Query<&mut Missile>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Fired(missile) = event
            && let Ok(mut missile) = missiles.get_mut(missile)
        {
            missile.pierces = run.ranked(Upgrade::Pierce, PIERCES).unwrap_or(0);
            missile.force = run.ranked(Upgrade::Bullseye, BULLSEYE_FORCE).unwrap_or(1);
        }
    }
}
