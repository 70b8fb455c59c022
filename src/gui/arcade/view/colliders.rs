//! For the `dev` feature: each body's disc as the core has it, and the frame time.

use bevy::prelude::*;

use super::{Layer, UpdateDrawings, sized};
use crate::{
    bop::Kind,
    gui::{
        arcade::{
            art::{Art, Prop},
            state::FieldShown,
        },
        kit::text,
    },
    physics::{Position, Radius},
};

#[derive(Component)]
struct Collider;

#[derive(Component)]
struct FrameTime;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_frame_time)
        .add_systems(Update, (draw_colliders.in_set(UpdateDrawings), show_frame_time));
}

fn draw_colliders(
    mut commands: Commands,
    mut art: Art,
    drawn: Query<Entity, With<Collider>>,
    bodies: Query<(&Position, &Radius), With<Kind>>,
) {
    drawn.iter().for_each(|ring| commands.entity(ring).despawn());
    for (position, radius) in &bodies {
        commands.spawn((
            Collider,
            art.prop(Prop::Ring, Color::WHITE),
            Layer::Signs.at(position.0).with_scale(sized(radius.0 as f32)),
            DespawnOnExit(FieldShown),
        ));
    }
}

fn spawn_frame_time(mut commands: Commands) {
    let corner =
        Node { position_type: PositionType::Absolute, left: px(4), bottom: px(2), ..default() };
    commands.spawn((
        FrameTime,
        text::plain("", 13.0, Color::WHITE),
        corner,
        GlobalZIndex(i32::MAX),
        Pickable::IGNORE,
    ));
}

fn show_frame_time(time: Res<Time<Real>>, mut label: Single<&mut Text, With<FrameTime>>) {
    label.0 = format!("{:.1} ms", 1000.0 * time.delta_secs());
}
