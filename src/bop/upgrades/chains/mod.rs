//! The tricks of the build that sets off long chains.

pub mod cluster;
pub mod frost;
pub mod salvage;
pub mod shrapnel;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cluster::plugin, salvage::plugin, shrapnel::plugin, frost::plugin));
}
