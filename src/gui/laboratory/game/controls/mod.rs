//! The widgets that choose the game on screen, and look into it.

pub mod inside;
pub mod parameters;
pub mod rules;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(rules::plugin);
}
