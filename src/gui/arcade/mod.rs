//! Boulder Bop on screen: when it ticks, how it is aimed, and how it looks and sounds.

pub(super) mod aim;
pub(super) mod art;
pub(super) mod audio;
pub(super) mod camera;
mod firing;
#[cfg(feature = "dev")]
mod head_start;
mod hud;
mod impact;
pub(super) mod menus;
mod meters;
pub(super) mod next_game;
pub(super) mod records;
pub(super) mod session;
mod slow_motion;
pub(super) mod state;
pub(super) mod view;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        crate::bop::game::plugin,
        state::plugin,
        art::plugin,
        session::plugin,
        slow_motion::plugin,
        impact::plugin,
    ))
    .add_plugins((camera::plugin, aim::plugin, view::plugin, audio::sounds::plugin))
    .add_plugins((
        hud::plugin,
        meters::plugin,
        menus::plugin,
        audio::music::plugin,
        records::plugin,
        firing::plugin,
    ));
}
