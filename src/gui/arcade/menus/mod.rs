//! The menus that lie over Boulder Bop.

mod challenge;
pub mod challenge_list;
mod details;
mod endings;
mod guard;
pub mod parts;
mod pause;
mod ready;
pub mod scores;
mod shop;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        ready::plugin,
        challenge::plugin,
        pause::plugin,
        shop::plugin,
        endings::plugin,
        details::plugin,
        guard::plugin,
        parts::rewards::plugin,
    ));
}
