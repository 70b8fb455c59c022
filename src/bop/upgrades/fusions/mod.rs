//! The fusions. Each is offered after a boss to a player who holds both of its tricks.

pub mod black_hole;
pub mod dragon;
pub mod jackpot;
pub mod salvo;
pub mod shatter;
pub mod thunderbolt;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        black_hole::plugin,
        dragon::plugin,
        jackpot::plugin,
        salvo::plugin,
        shatter::plugin,
        thunderbolt::plugin,
    ));
}
