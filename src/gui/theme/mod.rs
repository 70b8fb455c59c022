//! The interface's look, and how its panels keep up with the state that they show.
//!
//! A panel is a function of the state. After any action it is simply built again, and the focus
//! returns to the button with the same action. Only figures that change by the frame are updated.

pub(super) mod focus;
pub(super) mod palette;
pub(super) mod widget;

use bevy::prelude::*;

use super::{
    Frame,
    actions::Action,
    form::Form,
    screens::{Menu, Screen},
};

/// Asks for the panels to be built again.
#[derive(Message, Default)]
pub(super) struct Rebuild;

/// Despawned whenever the panels are built again.
#[derive(Component, Default)]
pub(super) struct Panel;

pub(super) fn plugin(app: &mut App) {
    let state_moved = on_message::<Action>
        .or_eager(state_changed::<Screen>)
        .or_eager(state_changed::<Menu>)
        .or_eager(resource_changed::<Form>);
    let clear = (ask_for_rebuild.run_if(state_moved), clear_panels.run_if(on_message::<Rebuild>));
    app.add_plugins((widget::plugin, focus::plugin))
        .insert_resource(ClearColor(palette::NIGHT))
        .add_message::<Rebuild>()
        .configure_sets(Update, Frame::Rebuild.run_if(on_message::<Rebuild>))
        .add_systems(Update, clear.chain().after(Frame::Advance).before(Frame::Rebuild));
}

fn ask_for_rebuild(mut rebuilds: MessageWriter<Rebuild>) {
    rebuilds.write_default();
}

fn clear_panels(mut commands: Commands, panels: Query<Entity, With<Panel>>) {
    for panel in &panels {
        commands.entity(panel).try_despawn();
    }
}
