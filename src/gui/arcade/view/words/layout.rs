//! Gives each label a spot where it covers no body and no label of a higher rank, or else leaves it out.

use bevy::{
    math::bounding::{Aabb2d, BoundingCircle, BoundingVolume, IntersectsVolume},
    platform::collections::HashMap,
    prelude::*,
};

use super::{Figure, Label, Labels, Place, Rank};
use crate::{
    bop::{
        boulders::Boulder, bunkers::Bunker, field::BUNKER_HALF_SIZE, upgrades::farming::pet::Pet,
    },
    gui::arcade::camera::Viewport,
    physics::Radius,
};

/// The least font size on screen.
const LEAST_PIXELS: f32 = 14.0;
/// The ways in which a label may give way, the most wanted first.
const SIDES: [Vec2; 8] = [
    Vec2::Y,
    Vec2::X,
    Vec2::NEG_X,
    Vec2::NEG_Y,
    Vec2::ONE,
    Vec2::new(-1.0, 1.0),
    Vec2::new(1.0, -1.0),
    Vec2::NEG_ONE,
];

/// What tells a label from the others, from frame to frame.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Identity {
    Owner(Entity),
    Words(String),
}

impl Label {
    fn identity(&self) -> Option<Identity> {
        match (self.owner, self.figures.first()?) {
            (Some(owner), _) => Some(Identity::Owner(owner)),
            (None, Figure::Words(words, _)) => Some(Identity::Words(words.clone())),
            (None, _) => None,
        }
    }

    /// The centres that it could have, the best first. A figure stays close, or it would seem to be another's.
    fn spots(&self) -> Vec<Vec2> {
        let half = self.extent() / 2.0;
        let (on, gap) = match self.place {
            Place::On => (Some(self.at), 0.6 * self.size),
            Place::Beside(radius) => (None, radius + 0.3 * self.size),
        };
        let rings = if matches!(self.rank, Rank::Alarm | Rank::Advice) { 3_u8 } else { 1 };
        let ring = |ring| {
            let gap = gap + 2.0 * self.size * f32::from(ring);
            SIDES.map(|side| self.at + side.normalize() * gap + side * half)
        };
        on.into_iter().chain((0..rings).flat_map(ring)).collect()
    }
}

/// Each label that has room, with its centre.
pub(super) fn lay_out(
    viewport: Viewport,
    mut labels: ResMut<Labels>,
    bodies: Query<(Entity, &Transform, &Radius), Or<(With<Boulder>, With<Pet>)>>,
    bunkers: Query<&Bunker>,
    mut spots_held: Local<HashMap<(Identity, Rank), usize>>,
) -> Vec<(Label, Vec2)> {
    let field = viewport.field.size.as_vec2();
    let bodies = Vec::from_iter(bodies.iter().map(|(body, drawn, radius)| {
        (body, BoundingCircle::new(drawn.translation.xy(), radius.0 as f32))
    }));
    let hull = |bunker: &Bunker| Aabb2d::new(bunker.centre.as_vec2(), BUNKER_HALF_SIZE.as_vec2());
    let mut taken = Vec::from_iter(bunkers.iter().map(hull));
    let held_before = std::mem::take(&mut *spots_held);

    labels.0.sort_by_key(|label| (label.rank, label.owner));
    let place = |mut label: Label| {
        label.size = label.size.max(LEAST_PIXELS * viewport.pixel());
        let (half, spots) = (label.extent() / 2.0, label.spots());
        let key = label.identity().map(|identity| (identity, label.rank));
        let lies_on = label.owner.filter(|_| label.place == Place::On);
        let margin = if label.rank == Rank::Advice { 0.8 } else { 0.25 };
        let room_at = |spot: usize| {
            let inset = half + Vec2::X * margin * label.size;
            let area = Aabb2d::new(spots.get(spot)?.max(inset).min(field - inset), half);
            let covers = |&(body, disc): &(_, _)| Some(body) != lies_on && area.intersects(&disc);
            let is_free = !taken.iter().any(|it| area.intersects(it)) && !bodies.iter().any(covers);
            is_free.then_some((spot, area))
        };
        // Words that hop about cannot be read. A figure goes back to its owner as soon as it can.
        let held = key
            .as_ref()
            .and_then(|key| held_before.get(key))
            .filter(|_| label.rank != Rank::Threat);
        let (spot, area) = held.copied().into_iter().chain(0..spots.len()).find_map(room_at)?;
        spots_held.extend(key.map(|key| (key, spot)));
        taken.push(area);
        Some((label, area.center()))
    };
    labels.0.drain(..).filter_map(place).collect()
}
