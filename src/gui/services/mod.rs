//! What both modes use, and neither owns: screens, saves, sound, notices, keys and the platform.

pub(super) mod audio;
pub(super) mod bindings;
pub(super) mod calendar;
pub(super) mod devices;
pub(super) mod keeper;
pub(super) mod notice;
pub(super) mod platform;
pub(super) mod rebinding;
pub(super) mod rest;
pub(super) mod saves;
pub(super) mod screens;
pub(super) mod settings;
pub(super) mod shortcuts;
mod visibility;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let device =
        if platform::has_touch_screen() { devices::Device::Touch } else { devices::Device::Mouse };
    app.insert_resource(device)
        .init_resource::<calendar::Today>()
        .add_plugins((notice::plugin, platform::plugin, saves::plugin, audio::plugin))
        .add_plugins((
            devices::plugin,
            shortcuts::plugin,
            settings::plugin,
            rebinding::plugin,
            rest::plugin,
            visibility::plugin,
        ));
}
