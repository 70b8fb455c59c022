//! Zoom and pan, by wheel, drag, pinch or stick.

use bevy::{ecs::system::SystemParam, input::mouse::MouseScrollUnit, math::DVec2, prelude::*};

use super::{
    LabSystems,
    setup::{GameStarted, LabSetup, Pane},
};
use crate::gui::kit::{canvas::Canvas, text_field::Editing};

const MAX_ZOOM: f64 = 4096.0;

/// The part of the arena in view.
#[derive(Resource, Clone, Copy)]
pub struct Zoom {
    factor: f64,
    /// The point in the middle, as a share of the arena.
    centre: DVec2,
}

/// The mapping between the arena and one canvas.
#[derive(Clone, Copy)]
pub struct View {
    /// Pixels to a unit.
    pub scale: f64,
    /// The pixel of the arena's origin.
    origin: DVec2,
}

const FLIP: DVec2 = DVec2::new(1.0, -1.0);

impl View {
    #[inline]
    pub fn pixel(self, point: DVec2) -> Vec2 {
        (self.origin + point * FLIP * self.scale).as_vec2()
    }

    pub fn point(self, pixel: Vec2) -> DVec2 {
        (pixel.as_dvec2() - self.origin) * FLIP / self.scale
    }
}

impl Default for Zoom {
    fn default() -> Self {
        Self { factor: 1.0, centre: DVec2::splat(0.5) }
    }
}

impl Zoom {
    pub fn view(self, arena: DVec2, canvas: Vec2) -> View {
        let canvas = canvas.as_dvec2();
        let scale = ((canvas - 4.0).max(DVec2::ONE) / arena).min_element() * self.factor;
        View { scale, origin: canvas / 2.0 - self.centre * arena * FLIP * scale }
    }

    pub fn zoom_by(&mut self, factor: f64) {
        self.factor = (self.factor * factor).clamp(1.0, MAX_ZOOM);
        self.pan_by(DVec2::ZERO);
    }

    /// Moves by a share of the arena, but never off it.
    fn pan_by(&mut self, step: DVec2) {
        let margin = DVec2::splat(0.5 / self.factor);
        self.centre = (self.centre + step).clamp(margin, 1.0 - margin);
    }
}

pub(super) fn plugin(app: &mut App) {
    let fit_new_arena = |start: On<GameStarted>, mut zoom: ResMut<Zoom>| {
        if start.has_new_arena {
            *zoom = default();
        }
    };
    app.init_resource::<Zoom>().add_observer(fit_new_arena).add_systems(
        Update,
        pinch_or_steer.in_set(LabSystems::Act).run_if(not(resource_exists::<Editing>)),
    );
}

#[derive(SystemParam)]
pub struct ArenaPointer<'w, 's> {
    canvases: Query<
        'w,
        's,
        (&'static Pane, &'static Canvas, &'static UiGlobalTransform, &'static ComputedNode),
    >,
    ui_scale: Res<'w, UiScale>,
}

impl ArenaPointer<'_, '_> {
    /// The pane that a pointer is on, the pointer's pixel there, and the pane's size.
    pub fn locate<E: std::fmt::Debug + Clone + Reflect>(
        &self,
        pointer: &Pointer<E>,
    ) -> Option<(Pane, Vec2, Vec2)> {
        let (&pane, canvas, place, node) = self.canvases.get(pointer.entity).ok()?;
        let corner = place.translation * node.inverse_scale_factor() - canvas.size / 2.0;
        Some((pane, pointer.pointer_location.position / self.ui_scale.0 - corner, canvas.size))
    }
}

pub fn zoom_by_wheel(
    scroll: On<Pointer<Scroll>>,
    pointer: ArenaPointer,
    lab: Res<LabSetup>,
    mut zoom: ResMut<Zoom>,
) {
    let Some((_, pixel, size)) = pointer.locate(&scroll) else {
        return;
    };
    let lines = if scroll.unit == MouseScrollUnit::Line { scroll.y } else { scroll.y / 100.0 };
    let arena = lab.game.rules.arena;
    // The point under the pointer stays under it.
    let before = zoom.view(arena, size).point(pixel);
    zoom.zoom_by(1.3_f64.powf(lines.clamp(-4.0, 4.0).into()));
    let after = zoom.view(arena, size).point(pixel);
    zoom.pan_by((before - after) / arena);
}

pub fn pan_by_drag(
    drag: On<Pointer<Drag>>,
    pointer: ArenaPointer,
    touches: Res<Touches>,
    lab: Res<LabSetup>,
    mut zoom: ResMut<Zoom>,
) {
    if let Some((_, _, size)) = pointer.locate(&drag) {
        let arena = lab.game.rules.arena;
        let share =
            (drag.delta / pointer.ui_scale.0).as_dvec2() / touches.iter().count().max(1) as f64;
        let step = -share * FLIP / zoom.view(arena, size).scale / arena;
        zoom.pan_by(step);
    }
}

fn pinch_or_steer(
    time: Res<Time<Real>>,
    touches: Res<Touches>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    mut last_spread: Local<Option<f32>>,
    mut zoom: ResMut<Zoom>,
) {
    let mut fingers = touches.iter().map(|touch| touch.position());
    let spread = fingers.next().zip(fingers.next()).map(|(a, b)| a.distance(b).max(1.0));
    if let (Some(before), Some(now)) = (std::mem::replace(&mut *last_spread, spread), spread) {
        zoom.zoom_by((now / before).into());
    }
    // The arrows and the left stick move the focus, so these take the other hand's.
    let held = |key| f32::from(keys.pressed(key));
    let by_keys = Vec2::new(
        held(KeyCode::KeyL) - held(KeyCode::KeyJ),
        held(KeyCode::KeyI) - held(KeyCode::KeyK),
    );
    let way = by_keys + gamepads.iter().map(Gamepad::right_stick).sum::<Vec2>();
    let step = (way * time.delta_secs().min(0.1)).as_dvec2() / zoom.factor;
    zoom.pan_by(step);
}
