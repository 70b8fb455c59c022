//! The game on screen: which it is, how it starts and plays, and where in it the player looks.

pub mod beginning;
pub mod camera;
pub mod controls;
pub mod ending;
mod fast_forward;
pub mod intents;
pub mod lookahead;
pub mod panes;
pub mod playback;
pub mod record;
pub mod setup;
pub mod start;
pub mod timeline;
pub mod view;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<setup::LabSetup>()
        .init_resource::<setup::ShowsQuadtree>()
        .add_plugins(crate::eater::play::plugin)
        .add_plugins((start::plugin, playback::plugin, lookahead::plugin, timeline::plugin))
        .add_plugins((fast_forward::plugin, ending::plugin, camera::plugin))
        .add_plugins((intents::plugin, controls::plugin, view::plugin));
}
