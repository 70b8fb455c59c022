//! Draws the game on screen. Nothing here changes it.

pub mod arena;
pub mod bodies;
pub mod celebration;
pub mod names;
pub mod standings;
pub mod track;

use bevy::prelude::*;

use crate::gui::laboratory::LabSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<standings::Ranking>()
        .add_systems(Update, standings::rank.in_set(LabSystems::Follow))
        .add_systems(
            Update,
            (
                (arena::draw, celebration::draw).chain(),
                standings::draw_ranking,
                standings::draw_tally,
                track::draw,
            )
                .in_set(LabSystems::Paint),
        );
}
