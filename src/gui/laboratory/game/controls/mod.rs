//! The widgets that choose the game on screen, and look into it.

pub mod inside;
mod parameters;
pub mod rules;
pub mod timeline;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(rules::plugin);
}
