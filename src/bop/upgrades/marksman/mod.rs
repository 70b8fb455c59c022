//! The tricks of the build that hits boulders square.

pub mod bullseye;
pub mod last_stand;
pub mod mine;
pub mod pierce;

use bevy::prelude::*;

use super::rows::BuildRow;

pub const ROW: BuildRow =
    BuildRow { name: "Marksman", reward: "each direct hit reloads", refund: 0.35 };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((last_stand::plugin, mine::plugin));
}
