//! The tricks of the build that lets boulders fatten.

pub mod greed;
pub mod indigestion;
pub mod lure;
pub mod pet;

use bevy::prelude::*;

use super::rows::BuildRow;

pub const ROW: BuildRow = BuildRow { name: "Farming", reward: "each meal reloads", refund: 0.5 };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((indigestion::plugin, lure::plugin, pet::plugin, greed::plugin));
}
