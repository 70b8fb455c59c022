//! The laboratory: the eater simulation on screen, with its controls and charts.

mod arena_view;
mod captions;
mod charts;
mod controls;
mod layout;
pub(super) mod panes;
mod parameters;
mod playback;
pub(super) mod record;
pub(super) mod selection;
pub(super) mod series;
pub(super) mod setup;
mod share;
mod sounds;
mod start;
mod teams;
mod zoom;

use bevy::prelude::*;

use super::{
    kit::{canvas::Paint, frame::Frame},
    services::screens::Screen,
};

/// The laboratory's systems for input, for play and for drawing. They run only while it is open.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum LabSystems {
    Act,
    Advance,
    Paint,
}

pub(super) fn plugin(app: &mut App) {
    let sets = (
        LabSystems::Act.in_set(Frame::Act),
        LabSystems::Advance.in_set(Frame::Advance),
        LabSystems::Paint.in_set(Paint),
    );
    app.configure_sets(Update, sets.run_if(in_state(Screen::Laboratory)))
        .init_resource::<setup::LabSetup>()
        .add_plugins((start::plugin, playback::plugin, series::plugin, share::plugin))
        .add_plugins((zoom::plugin, selection::plugin, controls::plugin, layout::plugin))
        .add_plugins((arena_view::plugin, captions::plugin, charts::plugin));
}
