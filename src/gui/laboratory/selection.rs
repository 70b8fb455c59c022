//! The body that the player has picked out.

use bevy::{picking::pointer::PointerId, prelude::*};

use super::{
    panes::Panes,
    setup::{GameStarted, Pane},
    zoom::{ArenaPointer, Zoom},
};
use crate::physics::BodyId;

/// How near a press must be to a body's rim, in pixels.
const REACH: f64 = 18.0;
/// A press that moves further than this, in pixels, is a drag and selects nothing.
const SLIP: f32 = 8.0;

#[derive(Resource, Default)]
pub struct Selection {
    pub body: Option<(Pane, BodyId)>,
    /// What was selected before the latest press, which may turn out to be a drag.
    before_press: Option<(Pane, BodyId)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().add_observer(
        |_: On<GameStarted>, mut selection: ResMut<Selection>| *selection = default(),
    );
}

/// Selects the next lighter body, or the heaviest.
pub fn select_next(panes: &Panes, selection: &mut Selection) {
    let mut bodies: Vec<_> =
        panes.main().bodies.iter().map(|(&id, .., mass)| (id, mass.0)).collect();
    bodies.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    let selected = bodies.iter().position(|&(id, _)| Some((Pane::Main, id)) == selection.body);
    selection.body =
        bodies.get(selected.map_or(0, |place| place + 1)).map(|&(id, _)| (Pane::Main, id));
}

pub fn select_pressed(
    press: On<Pointer<Press>>,
    pointer: ArenaPointer,
    touches: Res<Touches>,
    zoom: Res<Zoom>,
    panes: Panes,
    mut selection: ResMut<Selection>,
) {
    let is_pinch = touches.iter().any(|touch| press.pointer_id != PointerId::Touch(touch.id()));
    if let Some((pane, pixel, size)) = pointer.locate(&press).filter(|_| !is_pinch)
        && let Some(game) = panes.get(pane)
    {
        let view = zoom.view(game.state.rules.arena, size);
        let gaps = game.bodies.iter().map(|(&id, position, _, radius, _)| {
            (id, position.distance(view.point(pixel)) - radius.0)
        });
        let nearest =
            gaps.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, gap)| gap * view.scale < REACH);
        *selection =
            Selection { body: nearest.map(|(id, _)| (pane, id)), before_press: selection.body };
    }
}

pub fn keep_on_drag(drag: On<Pointer<Drag>>, mut selection: ResMut<Selection>) {
    if drag.distance.length() > SLIP {
        selection.body = selection.before_press;
    }
}
