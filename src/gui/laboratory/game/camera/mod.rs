//! Where in the arena the player looks.

pub mod selection;
pub mod zoom;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((zoom::plugin, selection::plugin));
}
