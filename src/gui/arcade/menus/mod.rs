//! The menus that lie over Boulder Bop.

mod cause;
mod challenge;
pub mod challenge_list;
mod game_over;
mod guard;
mod journey;
mod pause;
mod ready;
pub mod scores;
mod share;
mod upgrade;
mod victory;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        ready::plugin,
        challenge::plugin,
        pause::plugin,
        upgrade::plugin,
        game_over::plugin,
        victory::plugin,
        guard::plugin,
    ));
}

fn accuracy(hits: usize, shots: usize) -> String {
    (100 * hits).checked_div(shots).map_or_else(|| "–".to_owned(), |percent| format!("{percent}%"))
}
