//! The tricks of the build that hits boulders square.

pub mod last_stand;
pub mod mine;
pub mod pierce;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pierce::plugin, last_stand::plugin, mine::plugin));
}
