//! The laboratory's widgets: those of the show, and a file for each drawer.

pub mod inside;
pub mod many_games;
pub mod menu;
mod parameters;
pub mod pointer;
mod rows;
pub mod rules;
pub mod scene;
pub mod show;
pub mod tour;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((rules::plugin, many_games::plugin, scene::plugin));
}
