//! The body that the player has picked out, which the view keeps in sight.

use bevy::{math::DVec2, prelude::*};

use super::zoom::{Following, Zoom};
use crate::{
    gui::laboratory::{
        LabSystems,
        game::{
            panes::Panes,
            playback::Playback,
            setup::{GameStarted, Pane},
        },
    },
    physics::BodyId,
};

/// How near a press must be to a body's rim, in pixels.
const REACH: f64 = 18.0;
/// A followed body is shown with about this many of its radii across the arena's short side.
const RADII_IN_VIEW: f64 = 22.0;
/// The view never closes in further than this many units across.
const LEAST_IN_VIEW: f64 = 200.0;

#[derive(Resource, Default)]
pub struct Selection {
    pub body: Option<(Pane, BodyId)>,
    /// What was selected before the latest press, which may turn out to be a drag.
    before_press: Option<(Pane, BodyId)>,
}

impl Selection {
    pub fn undo_press(&mut self) {
        self.body = self.before_press;
    }
}

/// Selects a body of the main game, and closes in on it.
#[derive(Event)]
pub struct Follow(pub BodyId);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_observer(follow)
        .add_observer(|_: On<GameStarted>, mut selection: ResMut<Selection>| *selection = default())
        .add_systems(Update, keep_in_sight.in_set(LabSystems::Follow));
}

fn follow(followed: On<Follow>, mut selection: ResMut<Selection>, mut zoom: ResMut<Zoom>) {
    selection.body = Some((Pane::Main, followed.0));
    zoom.following = Following::PlaceAndSize;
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

/// Selects the body at a point of a pane that is drawn at `scale`, or none.
pub fn select_at(
    In((pane, point, scale)): In<(Pane, DVec2, f64)>,
    panes: Panes,
    mut selection: ResMut<Selection>,
) {
    let Some(game) = panes.get(pane) else {
        return;
    };
    let gaps = game
        .bodies
        .iter()
        .map(|(&id, position, _, radius, _)| (id, position.distance(point) - radius.0));
    let nearest = gaps.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, gap)| gap * scale < REACH);
    *selection =
        Selection { body: nearest.map(|(id, _)| (pane, id)), before_press: selection.body };
}

fn keep_in_sight(
    time: Res<Time<Real>>,
    panes: Panes,
    playback: Res<Playback>,
    selection: Res<Selection>,
    mut zoom: ResMut<Zoom>,
) {
    let Some((pane, id)) = selection.body.filter(|_| zoom.following != Following::Nothing) else {
        return;
    };
    let Some(game) = panes.get(pane) else {
        return;
    };
    let (arena, disc) = (game.state.rules.arena, game.disc(id, playback.lag(game.state)));
    if zoom.following == Following::PlaceAndSize {
        let across =
            disc.map_or(f64::INFINITY, |(_, radius)| (RADII_IN_VIEW * radius).max(LEAST_IN_VIEW));
        let wanted = (arena.min_element() / across).max(1.0);
        zoom.factor *= (wanted / zoom.factor).powf((3.0 * time.delta_secs_f64()).min(1.0));
    }
    match disc {
        Some((position, _)) => zoom.look_at(position / arena),
        None => zoom.pan_by(DVec2::ZERO),
    }
}
