//! The upgrades, a file each, in a folder for each build.
//!
//! A pair of numbers is for one copy of an upgrade, and for two. With none, its systems do nothing.

pub(crate) mod chains;
pub(crate) mod farming;
mod marksman;
mod sets;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((marksman::plugin, farming::plugin, chains::plugin, sets::plugin));
}
