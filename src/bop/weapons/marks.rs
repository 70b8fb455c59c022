//! The boulders that a trick may aim at by itself.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use crate::{
    bop::{
        Kind,
        boulders::{
            Boulder,
            kinds::{bomb::Explosive, geode::Shell},
            steering::SteeredByBoss,
        },
        field::Field,
    },
    physics::{Found, SpatialQuery, Velocity},
};

/// It leaves out shells, which it could not hurt, and bombs and what a boss steers, which are the player's to time.
#[derive(SystemParam)]
pub(crate) struct Marks<'w, 's> {
    field: Res<'w, Field>,
    space: SpatialQuery<'w, 's, Kind>,
    boulders: Query<
        'w,
        's,
        &'static Velocity,
        (With<Boulder>, Without<Shell>, Without<SteeredByBoss>, Without<Explosive>),
    >,
}

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub boulder: Entity,
    pub at: DVec2,
    velocity: DVec2,
}

impl Marks<'_, '_> {
    /// Those in view and within `range` of a point, the nearest first.
    pub fn near(&self, point: DVec2, range: f64) -> impl Iterator<Item = Mark> + use<> {
        let found = self.space.in_circle(point, range, |body| {
            body.position.y < self.field.size.y && body.position.distance(point) < range
        });
        let mark = |Found { entity, position, .. }| {
            Some(Mark {
                boulder: entity,
                at: position,
                velocity: self.boulders.get(entity).ok()?.0,
            })
        };
        let mut marks: Vec<_> = found.into_iter().filter_map(mark).collect();
        marks.sort_by_key(|mark| mark.at.distance_squared(point).to_bits());
        marks.into_iter()
    }
}

impl Mark {
    /// About where something that sets out now, at `speed`, will meet it.
    pub fn ahead(self, from: DVec2, speed: f64) -> DVec2 {
        self.at + self.velocity * self.at.distance(from) / speed
    }
}
