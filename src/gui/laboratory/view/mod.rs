//! Draws the laboratory. Nothing here changes a game.

mod arena;
mod arrows;
mod bodies;
pub mod celebration;
pub mod charts;
mod comparison;
pub mod line;
mod map;
mod names;
pub mod standings;
pub mod track;

use bevy::prelude::*;

use super::LabSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<standings::Ranking>()
        .add_systems(Update, standings::rank.in_set(LabSystems::Follow))
        .add_systems(
            Update,
            (
                (arena::draw, arrows::draw, celebration::draw).chain(),
                (standings::draw_ranking, standings::draw_tally, charts::draw, track::draw),
            )
                .in_set(LabSystems::Paint),
        );
}
