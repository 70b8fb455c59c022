//! The boulders that a trick may aim at by itself.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use crate::{
    bop::{
        boulders::{
            Boulder,
            kinds::{bomb::Explosive, geode::Shell},
            steering::Led,
        },
        field::Field,
    },
    physics::{BodyId, Position, Velocity},
};

/// It leaves out shells, which it could not hurt, and bombs and what a boss steers, which are the player's to time.
#[derive(SystemParam)]
pub(crate) struct Marks<'w, 's> {
    field: Res<'w, Field>,
    boulders: Query<
        'w,
        's,
        (&'static BodyId, Entity, &'static Position, &'static Velocity),
        (With<Boulder>, Without<Shell>, Without<Led>, Without<Explosive>),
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
        let mut marks: Vec<_> = self
            .boulders
            .iter()
            .filter(|(_, _, at, _)| at.y < self.field.size.y && at.distance(point) < range)
            .map(|(&id, boulder, at, velocity)| {
                (id, Mark { boulder, at: at.0, velocity: velocity.0 })
            })
            .collect();
        marks.sort_by_key(|(id, mark)| (mark.at.distance_squared(point).to_bits(), *id));
        marks.into_iter().map(|(_, mark)| mark)
    }
}

impl Mark {
    /// About where something that sets out now, at `speed`, will meet it.
    pub fn ahead(self, from: DVec2, speed: f64) -> DVec2 {
        self.at + self.velocity * self.at.distance(from) / speed
    }
}
