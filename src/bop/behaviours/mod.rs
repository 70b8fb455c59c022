//! What the components of `traits.rs` do. A curved path is a velocity written each tick, so contacts
//! stay exact.

mod brood;
mod changes;
mod explosives;
mod maw;
mod steering;
mod twins;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

pub(super) use self::explosives::{Charges, pass_on_charges};

pub(super) fn before_moving() -> ScheduleConfigs<ScheduleSystem> {
    (
        // What follows sees each boulder's own course, without its drift.
        steering::take_off_drift,
        (steering::home, steering::arc, brood::call_young, maw::steer_bait).chain(),
        (
            steering::blow,
            steering::pull,
            steering::hunt,
            steering::usher_bosses,
            twins::draw_together,
        )
            .chain(),
        steering::add_drift,
        (brood::hatch, twins::spit, maw::draw_in_bombs, explosives::note_charges).chain(),
    )
        .chain()
}

pub(super) fn after_moving() -> ScheduleConfigs<ScheduleSystem> {
    (
        (maw::choke, maw::swallow_bunkers, twins::recoil_or_merge).chain(),
        (changes::open_shells, changes::split, changes::change_kind).chain(),
    )
        .chain()
}
