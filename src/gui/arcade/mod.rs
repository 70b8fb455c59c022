//! Boulder Bop on screen: when it ticks, how it is aimed, and how it looks and sounds.

mod aim;
pub(super) mod art;
mod camera;
mod firing;
#[cfg(feature = "dev")]
mod head_start;
mod hud;
pub(super) mod menus;
pub(super) mod music;
pub(super) mod next_game;
mod pieces;
pub(super) mod records;
pub(super) mod session;
mod sounds;
pub(super) mod state;
pub(super) mod view;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((crate::bop::game::plugin, state::plugin, art::plugin, session::plugin))
        .add_plugins((camera::plugin, aim::plugin, view::plugin, sounds::plugin))
        .add_plugins((hud::plugin, menus::plugin, music::plugin, records::plugin, firing::plugin));
}
