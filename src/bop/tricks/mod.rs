//! What the tricks do: a system each, in a file for each build. Without its trick, a system does nothing.
//!
//! A pair of numbers is for one copy, and for two.

mod chains;
mod farming;
mod marksman;
mod mastery;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

#[cfg(feature = "gui")]
pub(crate) use self::chains::FROST_RIM;
#[cfg(any(feature = "gui", test))]
pub(crate) use self::farming::{Lure, Pet};
pub(super) use self::marksman::lay_mines;

pub(super) fn before_moving() -> ScheduleConfigs<ScheduleSystem> {
    (marksman::arm_missiles, marksman::last_stand, chains::frost, farming::keep_pet).chain()
}

pub(super) fn after_moving() -> ScheduleConfigs<ScheduleSystem> {
    (
        (farming::indigestion, farming::lure, farming::reward_pet, farming::greed).chain(),
        (chains::cluster, chains::salvage, chains::shrapnel, mastery::reload).chain(),
    )
        .chain()
}
