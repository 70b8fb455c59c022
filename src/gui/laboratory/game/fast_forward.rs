//! Runs a long wait between the last few bodies faster, and slows again in time for the meal.

use bevy::prelude::*;

use super::{
    lookahead::{FEW_BODIES, Lookahead},
    panes::Panes,
    playback::Playback,
    setup::LabSetup,
};
use crate::{eater::play::GameState, gui::laboratory::LabSystems};

/// A wait of this many seconds on screen is long.
const LONG_WAIT: f64 = 3.0;
/// The speed doubles this often, in seconds. The gradual start leaves time to see the previous meal.
const DOUBLING: f64 = 0.8;
const FASTEST: f64 = 256.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fast_forward.in_set(LabSystems::Follow));
}

fn fast_forward(
    panes: Panes,
    lab: Res<LabSetup>,
    lookahead: Res<Lookahead>,
    mut playback: ResMut<Playback>,
    mut waited: Local<f64>,
) {
    let is_few = panes.games().all(|game| game.outcome.is_some() || game.bodies_left <= FEW_BODIES);
    let now = panes.games().map(GameState::seconds).fold(0.0, f64::max);
    let wait = (lookahead.quiet_until(now) - now) / lab.game.rules.speed;
    let is_long =
        is_few && !playback.is_paused && wait > if *waited > 0.0 { 1.0 } else { LONG_WAIT };
    *waited = if is_long { *waited + f64::from(playback.frame_seconds) } else { 0.0 };
    // Never so fast that less than a second of the wait would be left.
    let factor = (*waited / DOUBLING).exp2().min(wait).clamp(1.0, FASTEST);
    playback.fast_forward = 1 << (factor as u32).ilog2();
}
