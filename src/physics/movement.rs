//! Movement: moves every body in a straight line to the end of the slice, picking up any written components.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bevy::{prelude::*, utils::Parallel};

use super::{
    admission::set_aside,
    bodies::{
        by_kind::PerKind,
        components::{BodyKind, InPlay, Position, Radius, SetAside, Velocity},
        laws::{CurrentLaws, Laws},
        path::{Path, State, differing_bits},
        rests::Rests,
    },
    crowd::parallel::for_each_chunk,
    kept_tree::{Budget, Written},
    time::{
        clock::{Clock, Interruption},
        pacing::Pacing,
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
    (at_walls, mut written): (Res<AtWalls>, ResMut<Written>),
    mut unplayable: Local<Parallel<Vec<(Entity, SetAside)>>>,
    mut bodies: Query<(Entity, &mut Position, &mut Path<K>, &Velocity, &Radius, &K), InPlay<K>>,
) {
    // An abandoned slice leaves its list behind.
    written.0.iter_mut().for_each(Vec::clear);
    let count = bodies.iter().len();
    let mover = Mover {
        span: [clock.start, clock.end],
        laws: &laws,
        has_rests: rests.has_any(),
        budget: Budget::for_bodies(count),
        at_walls: &at_walls.0,
        written: pacing.keeps_tree.then_some(&written.0),
        unplayable: &unplayable,
    };
    let mut spent = AtomicU64::new(0);
    if let Ok(tables) = bodies.contiguous_iter_mut() {
        for (entities, mut positions, mut paths, velocities, radii, kinds) in tables {
            for_each_chunk((&mut *positions, &mut *paths), &|first, (positions, paths)| {
                let others = velocities[first..].iter().zip(&radii[first..]).zip(&kinds[first..]);
                let rows = positions.iter_mut().zip(paths).zip(others).zip(&entities[first..]);
                let costs = rows.map(|(((position, path), ((velocity, radius), kind)), entity)| {
                    mover.move_body(entity, position, path, (velocity, radius, kind))
                });
                spent.fetch_add(costs.sum(), Relaxed);
            });
        }
    } else {
        // With a sparse-set kind or disabling component, Bevy cannot iterate over contiguous slices.
        for (entity, mut position, mut path, velocity, radius, kind) in &mut bodies {
            *spent.get_mut() +=
                mover.move_body(&entity, &mut position, &mut path, (velocity, radius, kind));
        }
    }

    if spent.into_inner() > mover.budget.total {
        pacing.need_tree_of_its_own(&mut clock);
    }
    for (body, cause) in unplayable.iter_mut().flat_map(|found| found.drain(..)) {
        set_aside(&mut commands, body, cause);
        // The slice was sized with this body's velocity, so it is planned again.
        **pacing = default();
        clock.interruption = Some(Interruption::ResumeAt(clock.start));
    }
}

/// What the threads of one pass share.
struct Mover<'a, K: BodyKind> {
    span: [f64; 2],
    laws: &'a Laws<K>,
    has_rests: bool,
    budget: Budget,
    at_walls: &'a Parallel<Vec<Entity>>,
    written: Option<&'a Parallel<Vec<Entity>>>,
    unplayable: &'a Parallel<Vec<(Entity, SetAside)>>,
}

impl<K: BodyKind> Mover<'_, K> {
    /// Returns what the game's changes to this body take from the [`Budget`].
    #[inline(always)]
    fn move_body(
        &self,
        entity: &Entity,
        position: &mut Position,
        path: &mut Path<K>,
        (velocity, radius, kind): (&Velocity, &Radius, &K),
    ) -> u64 {
        let ([start, end], laws) = (self.span, self.laws);
        let (mut was_turned, mut cost) = (false, 0);
        let components = (&*position, velocity, radius, kind);
        if !path.agrees_with(components, start, |radius| laws.room(*kind, radius)) {
            cost = self.budget.cost_of(path, *kind);
            if let Err(cause) = path.restart(components, start, laws) {
                note(self.unplayable, (*entity, cause));
                return cost;
            }
            // It was out of play when the last solve let the others go.
            if !self.has_rests && path.state == State::Resting {
                path.state = State::Flying;
            }
            was_turned = differing_bits(path.leg.velocity, velocity.0) != 0;
            self.written.inspect(|written| note(written, *entity));
        }
        position.0 = path.leg.at(end);
        if was_turned || path.leg.end <= end {
            note(self.at_walls, *entity);
        }
        cost
    }
}

/// Out of line, so that the loop over all bodies stays small.
#[inline(never)]
fn note<T: Send>(list: &Parallel<Vec<T>>, item: T) {
    list.borrow_local_mut().push(item);
}
