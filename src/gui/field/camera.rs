//! Fits the field to the window with its shape kept, and shakes it.

use bevy::{
    camera::{ScalingMode, visibility::RenderLayers},
    core_pipeline::tonemapping::Tonemapping,
    math::DVec2,
    prelude::*,
};

use crate::{
    bop::{messages::Happening, tuning::FIELD},
    gui::{Frame, lab, saves::Saves, screens::Screen},
};

/// How hard the picture shakes, from 0 to 1.
#[derive(Component, Default)]
struct Shake(f32);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera).add_systems(
        Update,
        (shake, look_at_screen.run_if(state_changed::<Screen>)).in_set(Frame::Show),
    );
}

/// The point of the field under a point of the window. A shake does not move the aim.
pub fn field_point(window: &Window, point: Vec2) -> DVec2 {
    let size = window.size().as_dvec2().max(DVec2::ONE);
    let from_centre = (point.as_dvec2() - size / 2.0) / (size / FIELD).min_element();
    FIELD / 2.0 + from_centre * DVec2::new(1.0, -1.0)
}

fn spawn_camera(mut commands: Commands) {
    let scaling_mode =
        ScalingMode::AutoMin { min_width: FIELD.x as f32, min_height: FIELD.y as f32 };
    let projection = Projection::from(OrthographicProjection {
        scaling_mode,
        ..OrthographicProjection::default_2d()
    });
    commands.spawn((
        Camera2d,
        projection,
        Tonemapping::None,
        RenderLayers::default(),
        Shake::default(),
    ));
}

fn look_at_screen(screen: Res<State<Screen>>, mut layers: Single<&mut RenderLayers, With<Camera>>) {
    **layers = if **screen == Screen::Lab { lab::LAYER } else { RenderLayers::default() };
}

fn shake(
    time: Res<Time>,
    saves: Res<Saves>,
    screen: Res<State<Screen>>,
    mut happenings: MessageReader<Happening>,
    camera: Single<(&mut Shake, &mut Transform)>,
) {
    let (mut shake, mut transform) = camera.into_inner();
    let jolts = happenings.read().map(|happening| match happening {
        Happening::BunkerLost { .. } => 1.0,
        Happening::ShieldBroke { .. } => 0.6,
        Happening::Smashed { radius, link, .. } => {
            0.25 + 0.02 * *link as f32 + *radius as f32 / 300.0
        }
        Happening::Landed { .. } => 0.35,
        _ => 0.0,
    });
    shake.0 = jolts.fold(shake.0 - 1.8 * time.delta_secs(), f32::max).clamp(0.0, 1.0);
    if saves.settings().reduced_motion || **screen != Screen::Bop || time.delta().is_zero() {
        shake.0 = 0.0;
    }
    let clock = time.elapsed_secs_wrapped();
    let offset = Vec2::new((clock * 71.0).sin(), (clock * 89.0).cos()) * 13.0 * shake.0 * shake.0;
    transform.translation = (FIELD.as_vec2() / 2.0 + offset).extend(0.0);
}
