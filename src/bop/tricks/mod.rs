//! The upgrades that change how the game is played, a file each. Their cards are in `upgrades.rs`.
//!
//! A pair of numbers is for one copy of the trick, and for two. With none, its systems do nothing.

mod arming;
mod cluster;
pub(crate) mod frost;
mod greed;
mod indigestion;
mod last_stand;
pub(crate) mod lure;
mod mastery;
mod mine;
pub(crate) mod pet;
mod salvage;
mod shrapnel;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((arming::plugin, last_stand::plugin, mine::plugin, frost::plugin))
        .add_plugins((indigestion::plugin, lure::plugin, pet::plugin, greed::plugin))
        .add_plugins((cluster::plugin, salvage::plugin, shrapnel::plugin, mastery::plugin));
}
