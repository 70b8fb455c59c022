//! Zoom and pan, by wheel, drag, pinch or stick; and selecting a body by pressing it.

use bevy::{input::mouse::MouseScrollUnit, math::DVec2, picking::pointer::PointerId, prelude::*};

use super::{Lab, canvas::Canvas, is_open, stage::Stage};
use crate::gui::Frame;

const MAX_ZOOM: f64 = 4096.0;
/// How near a press must be to a body's rim, in pixels.
const REACH: f64 = 18.0;
/// A press that moves further than this, in pixels, is a drag and selects nothing.
const SLIP: f32 = 8.0;

/// The part of the arena in view.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    zoom: f64,
    /// The point in the middle, as a share of the arena.
    centre: DVec2,
}

/// The mapping between the arena and one canvas.
#[derive(Clone, Copy)]
pub(super) struct View {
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

    fn point(self, pixel: Vec2) -> DVec2 {
        (pixel.as_dvec2() - self.origin) * FLIP / self.scale
    }
}

impl Default for Lens {
    fn default() -> Self {
        Self { zoom: 1.0, centre: DVec2::splat(0.5) }
    }
}

impl Lens {
    pub fn view(self, arena: DVec2, canvas: Vec2) -> View {
        let canvas = canvas.as_dvec2();
        let scale = ((canvas - 4.0).max(DVec2::ONE) / arena).min_element() * self.zoom;
        View { scale, origin: canvas / 2.0 - self.centre * arena * FLIP * scale }
    }

    pub fn zoom_by(&mut self, factor: f64) {
        self.zoom = (self.zoom * factor).clamp(1.0, MAX_ZOOM);
        self.pan_by(DVec2::ZERO);
    }

    /// Moves by a share of the arena, but never off it.
    fn pan_by(&mut self, step: DVec2) {
        let margin = DVec2::splat(0.5 / self.zoom);
        self.centre = (self.centre + step).clamp(margin, 1.0 - margin);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(wheel)
        .add_observer(drag)
        .add_observer(select)
        .add_systems(Update, pinch_or_steer.in_set(Frame::Input).run_if(is_open));
}

type Stages<'w, 's> = Query<
    'w,
    's,
    (&'static Stage, &'static Canvas, &'static UiGlobalTransform, &'static ComputedNode),
>;

/// The stage that a pointer is on, the pointer's pixel there, and the stage's size.
fn locate<E: std::fmt::Debug + Clone + Reflect>(
    pointer: &Pointer<E>,
    stages: &Stages,
    ui_scale: &UiScale,
) -> Option<(usize, Vec2, Vec2)> {
    let (stage, canvas, place, node) = stages.get(pointer.entity).ok()?;
    let corner = place.translation * node.inverse_scale_factor() - canvas.size / 2.0;
    Some((stage.0, pointer.pointer_location.position / ui_scale.0 - corner, canvas.size))
}

fn wheel(
    scroll: On<Pointer<Scroll>>,
    stages: Stages,
    ui_scale: Res<UiScale>,
    mut lab: If<ResMut<Lab>>,
) {
    let Some((_, pixel, size)) = locate(&scroll, &stages, &ui_scale) else {
        return;
    };
    let lines = if scroll.unit == MouseScrollUnit::Line { scroll.y } else { scroll.y / 100.0 };
    let arena = lab.setup.rules.arena;
    // The point under the pointer stays under it.
    let before = lab.lens.view(arena, size).point(pixel);
    lab.lens.zoom_by(1.3_f64.powf(lines.clamp(-4.0, 4.0).into()));
    let after = lab.lens.view(arena, size).point(pixel);
    lab.lens.pan_by((before - after) / arena);
}

fn drag(
    drag: On<Pointer<Drag>>,
    stages: Stages,
    ui_scale: Res<UiScale>,
    touches: Res<Touches>,
    mut lab: If<ResMut<Lab>>,
) {
    if let Some((_, _, size)) = locate(&drag, &stages, &ui_scale) {
        let arena = lab.setup.rules.arena;
        let share = (drag.delta / ui_scale.0).as_dvec2() / touches.iter().count().max(1) as f64;
        let step = -share * FLIP / lab.lens.view(arena, size).scale / arena;
        lab.lens.pan_by(step);
        if drag.distance.length() > SLIP {
            lab.selected = lab.was_selected;
        }
    }
}

fn select(
    press: On<Pointer<Press>>,
    stages: Stages,
    ui_scale: Res<UiScale>,
    touches: Res<Touches>,
    mut lab: If<ResMut<Lab>>,
) {
    let is_pinch = touches.iter().any(|touch| press.pointer_id != PointerId::Touch(touch.id()));
    let (false, Some((pane, pixel, size))) = (is_pinch, locate(&press, &stages, &ui_scale)) else {
        return;
    };
    lab.was_selected = lab.selected;
    let rules = &lab.setup.rules;
    let view = lab.lens.view(rules.arena, size);
    let bodies = lab.watched.get(pane).into_iter().flat_map(|watched| watched.game.bodies());
    let gaps = bodies.map(|(id, body)| {
        (id, body.position.distance(view.point(pixel)) - rules.growth.radius(body.mass))
    });
    lab.selected = gaps
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .filter(|(_, gap)| gap * view.scale < REACH)
        .map(|(id, _)| (pane, id));
}

fn pinch_or_steer(
    time: Res<Time<Real>>,
    touches: Res<Touches>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    mut last_spread: Local<Option<f32>>,
    mut lab: ResMut<Lab>,
) {
    let mut fingers = touches.iter().map(|touch| touch.position());
    let spread = fingers.next().zip(fingers.next()).map(|(a, b)| a.distance(b).max(1.0));
    if let (Some(before), Some(now)) = (std::mem::replace(&mut *last_spread, spread), spread) {
        lab.lens.zoom_by((now / before).into());
    }
    // The arrows and the left stick move the focus, so these take the other hand's.
    let held = |key| f32::from(keys.pressed(key));
    let by_keys = Vec2::new(
        held(KeyCode::KeyL) - held(KeyCode::KeyJ),
        held(KeyCode::KeyI) - held(KeyCode::KeyK),
    );
    let way = by_keys + gamepads.iter().map(Gamepad::right_stick).sum::<Vec2>();
    let step = (way * time.delta_secs().min(0.1)).as_dvec2() / lab.lens.zoom;
    lab.lens.pan_by(step);
}
