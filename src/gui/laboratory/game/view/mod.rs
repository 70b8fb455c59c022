//! Draws the game on screen. Nothing here changes it.

pub mod arena;
pub mod bodies;
pub mod celebration;
pub mod masses;
pub mod names;
pub mod ranking;
pub mod track;

use bevy::prelude::*;

use crate::gui::laboratory::LabSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ranking::Ranking>()
        .add_systems(Update, ranking::rank.in_set(LabSystems::Follow))
        .add_systems(
            Update,
            (
                (arena::draw, celebration::draw).chain(),
                ranking::draw,
                masses::draw_charts,
                track::draw,
            )
                .in_set(LabSystems::Paint),
        );
}
