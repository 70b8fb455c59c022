//! Fits the field to the window with its shape kept, and shakes it.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*, window::PrimaryWindow};

use super::impact;
use crate::{
    bop::{FieldShape, field::Field, messages::GameEvent},
    gui::{
        kit::{frame::Frame, window_shape::WindowShape},
        services::{devices::Device, saves::Saves, screens::Screen},
    },
};

/// The meters and buttons lie outside the field, so that they hide no threat and catch no shot. They have a strip
/// below it, or above it on an upright phone, or a rail to each side on one that is turned. Sizes are the interface's.
pub const STRIP: f32 = 52.0;
pub const RAIL: f32 = 90.0;
/// A thumb that aims at the top of the field may overshoot by so much.
const THUMB_ROOM: f32 = 12.0;
/// On an upright phone the title's buttons have this much, below the ground.
const TITLE_BUTTONS: f32 = 226.0;

#[derive(Component, Default)]
struct Shake {
    /// From 0 to 1.
    strength: f32,
    offset: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Camera2d, Shake>()
        .add_systems(Update, (shake, frame_field).chain().in_set(Frame::Show));
}

/// The field that suits a window.
pub fn field_for(window: &Window) -> FieldShape {
    if window.width() < window.height() { FieldShape::Tall } else { FieldShape::Wide }
}

/// How to hold a phone so that it suits the field, or nothing if it already does.
pub fn turning_advice(device: Device, shape: WindowShape, field: FieldShape) -> &'static str {
    match (device, shape, field) {
        (Device::Touch, WindowShape::Narrow, FieldShape::Wide) => "Turn sideways for a larger view",
        (Device::Touch, WindowShape::Short, FieldShape::Tall) => "Turn upright for a larger view",
        _ => "",
    }
}

/// The field as it lies in the window.
#[derive(SystemParam)]
pub struct Viewport<'w, 's> {
    pub window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    pub field: Res<'w, Field>,
    interface_scale: Res<'w, UiScale>,
    shape: Res<'w, WindowShape>,
    screen: Res<'w, State<Screen>>,
}

impl Viewport<'_, '_> {
    /// The window's pixels to a field unit, and the point of the window at the field's centre.
    fn fit(&self) -> (f64, DVec2) {
        let size = self.window.size().as_dvec2().max(DVec2::ONE);
        let pixels = |length: f32| f64::from(length * self.interface_scale.0);
        let margins = match (**self.screen, *self.shape) {
            (Screen::Arcade, WindowShape::Roomy) => [0.0, STRIP, 0.0],
            (Screen::Arcade, WindowShape::Narrow) => [STRIP + THUMB_ROOM, 0.0, 0.0],
            (Screen::Arcade, WindowShape::Short) => [0.0, 0.0, RAIL],
            // Nobody plays this one, so its top may be out of view.
            (Screen::Title, WindowShape::Narrow) => {
                let scale = size.x / self.field.size.x;
                let middle = size.y - pixels(TITLE_BUTTONS) - scale * self.field.centre().y;
                return (scale, DVec2::new(size.x / 2.0, middle));
            }
            _ => [0.0; 3],
        };
        let [top, bottom, side] = margins.map(|it| pixels(it).min(size.min_element() / 3.0));
        let scale = ((size - DVec2::new(2.0 * side, top + bottom)) / self.field.size).min_element();
        let half = scale * self.field.centre().y;
        let middle = (size.y / 2.0).max(top + half).min(size.y - bottom - half);
        (scale, DVec2::new(size.x / 2.0, middle))
    }

    /// The point of the field under a point of the window. A shake does not move the aim.
    pub fn field_point(&self, point: Vec2) -> DVec2 {
        let (scale, centre) = self.fit();
        self.field.centre() + (point.as_dvec2() - centre) / scale * DVec2::new(1.0, -1.0)
    }

    /// The size of one of the window's pixels, in field units. In a tiny window it is taken as less, or words would
    /// cover the whole field.
    pub fn pixel(&self) -> f32 {
        (self.fit().0.recip() as f32).min(6.0)
    }

    /// How many times its usual size a small sign must be drawn, to be made out in this window.
    pub fn magnification(&self) -> f32 {
        (0.6 * self.pixel()).max(1.0)
    }
}

fn frame_field(viewport: Viewport, camera: Single<(&Shake, &mut Projection, &mut Transform)>) {
    let (shake, projection, mut transform) = camera.into_inner();
    let scale = viewport.fit().0.recip() as f32;
    if !matches!(&*projection, Projection::Orthographic(lens) if lens.scale == scale) {
        let lens = OrthographicProjection { scale, ..OrthographicProjection::default_2d() };
        *projection.into_inner() = lens.into();
    }
    let centre = viewport.field_point(viewport.window.size() / 2.0);
    transform.translation = (centre.as_vec2() + shake.offset).extend(0.0);
}

fn shake(
    time: Res<Time>,
    saves: Res<Saves>,
    screen: Res<State<Screen>>,
    mut events: MessageReader<GameEvent>,
    mut shake: Single<&mut Shake>,
) {
    let jolts = events.read().map(impact::force);
    shake.strength = jolts.fold(shake.strength - 1.8 * time.delta_secs(), f32::max).clamp(0.0, 1.0);
    if saves.settings().reduced_motion || **screen != Screen::Arcade || time.delta().is_zero() {
        shake.strength = 0.0;
    }
    let clock = time.elapsed_secs_wrapped();
    shake.offset =
        Vec2::new((clock * 71.0).sin(), (clock * 89.0).cos()) * 13.0 * shake.strength.powi(2);
}
