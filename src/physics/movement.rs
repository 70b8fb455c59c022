//! Movement: every body goes straight on to the end of the slice, from what its components say.

use std::sync::OnceLock;

use bevy::{prelude::*, utils::Parallel};

use super::{
    components::{BodyKind, MAX_MAGNITUDE, Path, Position, Radius, Velocity, unlike_bits},
    crowd::parallel::for_each_chunk,
    laws::{CurrentLaws, Laws},
    stepper::clock::{Clock, Interruption, StepError},
};

/// The bodies that going straight did not do justice to, because a wall turns or stops them.
#[derive(Resource, Default)]
pub(super) struct AtWalls(pub Parallel<Vec<Entity>>);

pub(super) fn move_bodies<K: BodyKind>(
    mut clock: ResMut<Clock>,
    laws: Res<CurrentLaws<K>>,
    at_walls: Res<AtWalls>,
    mut bodies: Query<(Entity, &mut Position, &mut Path<K>, &Velocity, &Radius, &K)>,
) {
    let (Clock { start, end, .. }, laws) = (*clock, laws.0);
    let invalid = OnceLock::new();
    for (entities, mut positions, mut paths, velocities, radii, kinds) in
        bodies.contiguous_iter_mut().into_iter().flatten()
    {
        for_each_chunk((&mut *positions, &mut *paths), &|first, (positions, paths)| {
            let mut at_walls = at_walls.0.borrow_local_mut();
            let others = velocities[first..].iter().zip(&radii[first..]).zip(&kinds[first..]);
            for (row, ((position, path), ((velocity, radius), kind))) in
                (first..).zip(positions.iter_mut().zip(paths).zip(others))
            {
                let room_for = |radius| laws.room(*kind, radius);
                let mut was_turned = false;
                if !path.agrees_with((position, velocity, radius, kind), start, room_for) {
                    *path = set_out((position, velocity, radius, kind), start, &laws);
                    if path.kind.is_none() {
                        invalid.get_or_init(|| entities[row]);
                        continue;
                    }
                    was_turned = unlike_bits(path.leg.velocity, velocity.0) != 0;
                }
                position.0 = path.leg.at(end);
                if was_turned || path.leg.end <= end {
                    at_walls.push(entities[row]);
                }
            }
        });
    }
    clock.interruption =
        invalid.get().map(|&body| Interruption::Failed(StepError::InvalidBody(body)));
}

/// The path of a body that is new or was written to. If its numbers cannot be played, it has none.
#[cold]
fn set_out<K: BodyKind>(
    (position, velocity, radius, &kind): (&Position, &Velocity, &Radius, &K),
    time: f64,
    laws: &Laws<K>,
) -> Path<K> {
    if (position.abs() + velocity.abs()).element_sum() < MAX_MAGNITUDE && radius.is_valid() {
        let leg = laws.launch(kind, radius.0, position.0, velocity.0, time);
        Path { leg, radius: radius.0, kind: Some(kind) }
    } else {
        Path::default()
    }
}
