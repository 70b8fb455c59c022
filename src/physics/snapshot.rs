//! Starting a world's game afresh, or from a copy.

use bevy::prelude::*;

use super::{
    components::{BodyId, BodyKind, Mass, Path, Position, Radius, Velocity},
    crowd::BroadPhase,
    hits::ReportedHits,
    laws::{CurrentLaws, Laws},
    messages::{Contact, NearMiss},
    stepper::{NextId, clock::Clock, pacing::Pacing, turns::PerKind},
};

/// Readies `world` for a new game under `laws`: no bodies, no messages, and the clock at zero.
pub fn reset<K: BodyKind>(world: &mut World, laws: Laws<K>) {
    let mut bodies = world.query_filtered::<Entity, With<K>>();
    for body in bodies.iter(world).collect::<Vec<_>>() {
        world.despawn(body);
    }
    world.insert_resource(CurrentLaws(laws));
    world.insert_resource(Clock::default());
    world.insert_resource(PerKind::<K, ReportedHits>::default());
    world.insert_resource(PerKind::<K, NextId>::default());
    world.insert_resource(PerKind::<K, Pacing>::default());
    world.resource_mut::<Messages<Contact<K>>>().clear();
    world.resource_mut::<Messages<NearMiss>>().clear();
    let mut broad_phase = world.resource_mut::<BroadPhase>();
    broad_phase.tree.rebuild(&[]);
    (broad_phase.bodies, broad_phase.pairs_tested) = (0, 0);
}

/// A copy of the laws, the clock and the bodies, from which a game goes on with the same bits.
///
/// It holds the core's components only. A game finds its own again by [`BodyId`].
#[derive(Clone)]
pub struct Snapshot<K: BodyKind> {
    laws: Laws<K>,
    clock: Clock,
    reported: ReportedHits,
    next_id: NextId,
    bodies: Vec<(Option<BodyId>, (Position, Velocity, Radius, Mass, K, Path<K>))>,
}

impl<K: BodyKind> Snapshot<K> {
    /// Copies the game in `world`, between two slices.
    pub fn take(world: &World) -> Self {
        let mut query = world
            .try_query::<(Option<&BodyId>, (&Position, &Velocity, &Radius, &Mass, &K, &Path<K>))>();
        let bodies = query.iter_mut().flat_map(|query| query.iter(world));
        Self {
            laws: world.resource::<CurrentLaws<K>>().0,
            clock: *world.resource(),
            reported: ReportedHits::clone(world.resource::<PerKind<K, _>>()),
            next_id: **world.resource::<PerKind<K, _>>(),
            bodies: bodies
                .map(|(id, (position, velocity, radius, mass, kind, path))| {
                    (id.copied(), (*position, *velocity, *radius, *mass, *kind, *path))
                })
                .collect(),
        }
    }

    /// Replaces the game in `world`, which may be another world, with this copy.
    pub fn restore(&self, world: &mut World) {
        reset(world, self.laws);
        world.insert_resource(self.clock);
        world.insert_resource(PerKind::<K, _>::new(self.reported.clone()));
        world.insert_resource(PerKind::<K, _>::new(self.next_id));
        for &(id, components) in &self.bodies {
            match id {
                Some(id) => world.spawn((id, components)),
                None => world.spawn(components),
            };
        }
    }
}
