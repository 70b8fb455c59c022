//! The part of the arena in view, and how it lies on a canvas.

use bevy::{
    math::{DMat2, DVec2},
    prelude::*,
};

use crate::gui::{
    kit::{canvas::Canvas, text_field::Editing, window_shape::WindowShape},
    laboratory::{
        LabSystems,
        game::setup::{GameStarted, LabSetup, Pane},
    },
};

const MAX_ZOOM: f64 = 4096.0;
/// The room left round the arena for its walls, in pixels.
pub const WALL: f32 = 2.0;

/// The arena's axes on a canvas, where y is down. Each is its own inverse.
const UPRIGHT: DMat2 = DMat2::from_cols(DVec2::X, DVec2::NEG_Y);
const TURNED: DMat2 = DMat2::from_cols(DVec2::NEG_Y, DVec2::NEG_X);

#[derive(Resource, Clone, Copy)]
pub struct Zoom {
    pub factor: f64,
    /// The point in the middle, as a share of the arena.
    centre: DVec2,
    pub following: Following,
    may_turn: bool,
}

/// What the view does about the selected body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Following {
    Nothing,
    /// Keeps it centred.
    Place,
    /// Also zooms out as the body grows.
    PlaceAndSize,
}

/// The mapping between the arena and one canvas.
#[derive(Clone, Copy)]
pub struct View {
    /// Pixels to a unit.
    pub scale: f64,
    /// The part of the canvas that the arena is seen through.
    pub frame: Rect,
    /// The pixel of the arena's origin.
    origin: DVec2,
    axes: DMat2,
}

impl View {
    #[inline]
    pub fn pixel(self, point: DVec2) -> Vec2 {
        (self.origin + self.axes * point * self.scale).as_vec2()
    }

    pub fn point(self, pixel: Vec2) -> DVec2 {
        self.axes * (pixel.as_dvec2() - self.origin) / self.scale
    }

    /// A step in the arena, as a step on the canvas.
    #[inline]
    pub fn pixels(self, step: DVec2) -> Vec2 {
        (self.axes * step * self.scale).as_vec2()
    }

    /// Undoes [`View::pixels`].
    pub fn units(self, step: Vec2) -> DVec2 {
        self.axes * step.as_dvec2() / self.scale
    }

    pub fn length(self, units: f64) -> f32 {
        (units * self.scale) as f32
    }
}

impl Zoom {
    pub fn view(self, arena: DVec2, canvas: Vec2) -> View {
        let room = (canvas - 2.0 * WALL).max(Vec2::ONE).as_dvec2();
        let fit = |axes: DMat2| (room / (axes * arena).abs()).min_element();
        let axes = if self.may_turn && fit(TURNED) > fit(UPRIGHT) { TURNED } else { UPRIGHT };
        let frame =
            Rect::from_center_size(canvas / 2.0, ((axes * arena).abs() * fit(axes)).as_vec2());
        let scale = fit(axes) * self.factor;
        View {
            scale,
            frame,
            origin: canvas.as_dvec2() / 2.0 - axes * (self.centre * arena) * scale,
            axes,
        }
    }

    pub fn main_view(self, lab: &LabSetup, arenas: &Query<(&Pane, &Canvas)>) -> Option<View> {
        let (_, canvas) = arenas.iter().find(|(pane, _)| **pane == Pane::Main)?;
        Some(self.view(lab.game.rules.arena, canvas.size))
    }

    pub fn fit(&mut self) {
        self.zoom_by(0.0);
    }

    /// Zooming also resumes following the selected body, if there is one.
    pub fn zoom_by(&mut self, factor: f64) {
        self.following = Following::Place;
        self.factor = (self.factor * factor).clamp(1.0, MAX_ZOOM);
        self.look_at(self.centre);
    }

    /// Moves by a share of the arena.
    pub fn pan_by(&mut self, step: DVec2) {
        self.look_at(self.centre + step);
    }

    /// Puts a place, given as a share of the arena, as near the middle as the walls allow.
    pub fn look_at(&mut self, centre: DVec2) {
        let margin = DVec2::splat(0.5 / self.factor);
        self.centre = centre.clamp(margin, 1.0 - margin);
    }
}

pub(super) fn plugin(app: &mut App) {
    let fit_new_game = |start: On<GameStarted>, mut zoom: ResMut<Zoom>| {
        if start.has_new_arena || zoom.following == Following::PlaceAndSize {
            zoom.fit();
        }
    };
    let follow_shape = |shape: Res<WindowShape>, mut zoom: ResMut<Zoom>| {
        zoom.may_turn = *shape == WindowShape::Narrow
    };
    let zoom = Zoom {
        factor: 1.0,
        centre: DVec2::splat(0.5),
        following: Following::Place,
        may_turn: false,
    };
    app.insert_resource(zoom).add_observer(fit_new_game).add_systems(
        Update,
        (follow_shape, pinch, pan_by_keys.run_if(not(resource_exists::<Editing>)))
            .in_set(LabSystems::Act),
    );
}

fn pinch(touches: Res<Touches>, mut last_spread: Local<Option<f32>>, mut zoom: ResMut<Zoom>) {
    let mut fingers = touches.iter().map(|touch| touch.position());
    let spread = fingers.next().zip(fingers.next()).map(|(a, b)| a.distance(b).max(1.0));
    if let (Some(before), Some(now)) = (std::mem::replace(&mut *last_spread, spread), spread) {
        zoom.zoom_by((now / before).into());
    }
}

/// Pans with IJKL and the right stick, since the arrows and the left stick move the focus.
fn pan_by_keys(
    time: Res<Time<Real>>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    lab: Res<LabSetup>,
    arenas: Query<(&Pane, &Canvas)>,
    mut zoom: ResMut<Zoom>,
) {
    let held = |key| f32::from(keys.pressed(key));
    let by_keys = Vec2::new(
        held(KeyCode::KeyL) - held(KeyCode::KeyJ),
        held(KeyCode::KeyI) - held(KeyCode::KeyK),
    );
    let way = by_keys + gamepads.iter().map(Gamepad::right_stick).sum::<Vec2>();
    if let Some(view) = zoom.main_view(&lab, &arenas).filter(|_| way.length() > 0.2) {
        let step = way * Vec2::new(1.0, -1.0) * view.frame.size() * time.delta_secs().min(0.1);
        zoom.following = Following::Nothing;
        zoom.pan_by(view.units(step) / lab.game.rules.arena);
    }
}
