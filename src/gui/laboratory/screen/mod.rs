//! Puts the features together on one screen: the layout, the status line, and the input that they share.

pub mod buttons;
mod drawers;
pub mod layout;
pub mod line;
mod menu;
pub mod pointer;
mod presets;
pub mod shortcuts;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shortcuts::plugin, layout::plugin, drawers::plugin));
}
