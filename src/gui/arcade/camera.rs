//! Fits the field to the window with its shape kept, and shakes it.

use bevy::{
    camera::ScalingMode, ecs::system::SystemParam, math::DVec2, prelude::*, window::PrimaryWindow,
};

use super::{art::looks, state::FieldShown};
use crate::{
    bop::{field::Field, messages::GameEvent},
    gui::{
        kit::frame::Frame,
        services::{saves::Saves, screens::Screen},
    },
};

/// How hard the picture shakes, from 0 to 1.
#[derive(Component, Default)]
struct Shake(f32);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(FieldShown), frame_field)
        .add_systems(Update, shake.in_set(Frame::Show));
}

/// The field as it lies in the window.
#[derive(SystemParam)]
pub struct Viewport<'w, 's> {
    pub window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    pub field: Res<'w, Field>,
}

impl Viewport<'_, '_> {
    /// The point of the field under a point of the window. A shake does not move the aim.
    pub fn field_point(&self, point: Vec2) -> DVec2 {
        let size = self.window.size().as_dvec2().max(DVec2::ONE);
        let from_centre = (point.as_dvec2() - size / 2.0) / (size / self.field.size).min_element();
        self.field.centre() + from_centre * DVec2::new(1.0, -1.0)
    }

    /// The least scale at which field text of `font_size` is as large on screen as small print must be.
    pub fn legible_scale(&self, font_size: f32) -> f32 {
        const LEAST_PIXELS: f32 = 12.0;
        let size = self.window.size().max(Vec2::splat(200.0));
        LEAST_PIXELS / (font_size * (size / self.field.size.as_vec2()).min_element())
    }
}

fn frame_field(mut commands: Commands, field: Res<Field>, camera: Single<Entity, With<Camera>>) {
    let Vec2 { x: min_width, y: min_height } = field.size.as_vec2();
    let scaling_mode = ScalingMode::AutoMin { min_width, min_height };
    let projection = Projection::from(OrthographicProjection {
        scaling_mode,
        ..OrthographicProjection::default_2d()
    });
    commands.entity(*camera).insert((projection, Shake::default()));
}

fn shake(
    field: Res<Field>,
    time: Res<Time>,
    saves: Res<Saves>,
    screen: Res<State<Screen>>,
    mut events: MessageReader<GameEvent>,
    camera: Single<(&mut Shake, &mut Transform)>,
) {
    let (mut shake, mut transform) = camera.into_inner();
    let jolts = events.read().map(|event| match event {
        GameEvent::BunkerLost { .. } | GameEvent::Quaked { .. } => 1.0,
        GameEvent::ShieldBroke { .. } => 0.6,
        GameEvent::Smashed { parts: parts @ 2.., .. } => 0.4 + 0.08 * *parts as f32,
        GameEvent::Smashed { radius, link, .. } => {
            0.25 + 0.02 * *link as f32 + *radius as f32 / 300.0
        }
        GameEvent::Staged { stage, .. } => looks::of_stage(*stage).shake,
        GameEvent::Acted { act, .. } => looks::of_act(*act).shake,
        GameEvent::Worked { trick, .. } => looks::of_upgrade(*trick).at_work.shake,
        GameEvent::Ruled { rule, .. } => looks::of_rule(*rule).at_work.shake,
        GameEvent::Landed { .. } => 0.35,
        _ => 0.0,
    });
    shake.0 = jolts.fold(shake.0 - 1.8 * time.delta_secs(), f32::max).clamp(0.0, 1.0);
    if saves.settings().reduced_motion || **screen != Screen::Arcade || time.delta().is_zero() {
        shake.0 = 0.0;
    }
    let clock = time.elapsed_secs_wrapped();
    let offset = Vec2::new((clock * 71.0).sin(), (clock * 89.0).cos()) * 13.0 * shake.0 * shake.0;
    transform.translation = (field.centre().as_vec2() + offset).extend(0.0);
}
