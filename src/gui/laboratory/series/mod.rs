//! Series of games, played off the window's own thread. Each is an `experiment`, and all are kept.

pub mod choices;
pub mod controls;
mod crew;
pub mod easel;
pub mod intents;
mod list;
mod plan;
pub mod results;
pub mod tally;
pub mod topic;
pub mod watched;

use bevy::prelude::*;

pub use self::{
    list::{SeriesList, play_in_background},
    plan::{SeriesPlan, Study},
};
use super::LabSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SeriesList>()
        .add_plugins((watched::plugin, choices::plugin, intents::plugin))
        .add_systems(Update, (controls::draw_chart, tally::draw).in_set(LabSystems::Paint));
    play_in_background(app, |list: &mut SeriesList| std::slice::from_mut(list));
}
