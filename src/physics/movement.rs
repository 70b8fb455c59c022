//! Movement: moves every body in a straight line to the end of the slice, picking up any written components.

use bevy::{prelude::*, utils::Parallel};

use super::{
    admission::set_aside,
    bodies::{
        components::{BodyKind, InPlay, Position, Radius, SetAside, Velocity},
        laws::{CurrentLaws, Laws},
        path::{Path, State, differing_bits},
    },
    crowd::parallel::for_each_chunk,
    resting::Rests,
    time::{
        clock::{Clock, Interruption},
        pacing::Pacing,
        turns::PerKind,
    },
};

/// The bodies that a wall turns or stops in this slice.
#[derive(Resource, Default)]
pub(super) struct AtWalls(pub Parallel<Vec<Entity>>);

pub(super) fn move_bodies<K: BodyKind>(
    mut commands: Commands,
    mut clock: ResMut<Clock>,
    mut pacing: ResMut<PerKind<K, Pacing>>,
    (laws, rests): (Res<CurrentLaws<K>>, Res<Rests<K>>),
    at_walls: Res<AtWalls>,
    mut unplayable: Local<Parallel<Vec<(Entity, SetAside)>>>,
    mut bodies: Query<(Entity, &mut Position, &mut Path<K>, &Velocity, &Radius, &K), InPlay<K>>,
) {
    let slice = Slice { start: clock.start, end: clock.end, has_rests: rests.has_any() };
    let (laws, found) = (&laws.0, &*unplayable);
    let note = |entity, moved| match moved {
        Ok(Moved::Straight) => {}
        Ok(Moved::ToWall) => at_walls.0.borrow_local_mut().push(entity),
        Err(cause) => found.borrow_local_mut().push((entity, cause)),
    };
    if let Ok(tables) = bodies.contiguous_iter_mut() {
        for (entities, mut positions, mut paths, velocities, radii, kinds) in tables {
            for_each_chunk((&mut *positions, &mut *paths), &|first, (positions, paths)| {
                let others = velocities[first..].iter().zip(&radii[first..]).zip(&kinds[first..]);
                for (row, ((position, path), ((velocity, radius), kind))) in
                    (first..).zip(positions.iter_mut().zip(paths).zip(others))
                {
                    match move_body(position, path, (velocity, radius, kind), slice, laws) {
                        Ok(Moved::Straight) => {}
                        other => note(entities[row], other),
                    }
                }
            });
        }
    } else {
        // With a sparse-set kind or disabling component, Bevy cannot iterate over contiguous slices.
        for (entity, mut position, mut path, velocity, radius, kind) in &mut bodies {
            note(
                entity,
                move_body(&mut position, &mut path, (velocity, radius, kind), slice, laws),
            );
        }
    }

    for (body, cause) in unplayable.iter_mut().flat_map(|found| found.drain(..)) {
        set_aside(&mut commands, body, cause);
        // The slice was sized with this body's velocity, so it is planned again.
        **pacing = default();
        clock.interruption = Some(Interruption::ResumeAt(clock.start));
    }
}

#[derive(Clone, Copy)]
struct Slice {
    start: f64,
    end: f64,
    has_rests: bool,
}

enum Moved {
    Straight,
    ToWall,
}

#[inline(always)]
fn move_body<K: BodyKind>(
    position: &mut Position,
    path: &mut Path<K>,
    (velocity, radius, kind): (&Velocity, &Radius, &K),
    Slice { start, end, has_rests }: Slice,
    laws: &Laws<K>,
) -> Result<Moved, SetAside> {
    let mut was_turned = false;
    let components = (&*position, velocity, radius, kind);
    if !path.agrees_with(components, start, |radius| laws.room(*kind, radius)) {
        path.restart(components, start, laws)?;
        // It was out of play when the last solve let the others go.
        if !has_rests && path.state == State::Resting {
            path.state = State::Flying;
        }
        was_turned = differing_bits(path.leg.velocity, velocity.0) != 0;
    }
    position.0 = path.leg.at(end);
    Ok(if was_turned || path.leg.end <= end { Moved::ToWall } else { Moved::Straight })
}
