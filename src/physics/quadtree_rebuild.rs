//! The broad phase's quadtree: indexes the box around each body's path, bounces included. It is due
//! whenever a slice cannot keep the last one's tree.

use bevy::prelude::*;

use super::{
    bodies::{
        by_kind::PerKind,
        components::{BodyId, BodyKind, InPlay},
        flat::AdmittedFlat,
        laws::{CurrentLaws, Detection},
        path::{Path, State},
    },
    crowd::{BroadPhase, Crowd, Member, layers::Sorter, parallel::for_each_chunk},
    time::{
        clock::{Clock, Stage},
        pacing::Pacing,
    },
};
use crate::geometry::{Aabb, Frame};

pub(super) fn rebuild_quadtree<K: BodyKind>(
    mut clock: ResMut<Clock>,
    pacing: Res<PerKind<K, Pacing>>,
    laws: Res<CurrentLaws<K>>,
    mut crowd: ResMut<Crowd<K>>,
    mut broad_phase: ResMut<BroadPhase>,
    bodies: Query<(Entity, &BodyId, &Path<K>, &K), InPlay<K>>,
    flats: Query<(Entity, &AdmittedFlat), InPlay<K>>,
    mut sorter: Local<Sorter<K>>,
) {
    broad_phase.bodies = bodies.iter().len();
    if !clock.enter(Stage::Indexed) || pacing.keeps_tree {
        return;
    }
    let (laws, until) = (&laws.0, pacing.horizon);
    let from = match laws.detection {
        Detection::Swept | Detection::SampledWithMisses => clock.start,
        Detection::Sampled => until,
    };
    let frame = Frame::new(pacing.frame, from, until);
    crowd.frame = frame;
    let Crowd { members, boxes, flats: shapes, .. } = &mut *crowd;
    if let Ok(tables) = bodies.contiguous_iter() {
        let count = bodies.iter().len();
        match bodies.iter().next() {
            // Any body will do as the filler, since every slot is overwritten below.
            Some(body) => members.resize(count, Member::new(body)),
            None => members.clear(),
        }
        boxes.resize(count, Aabb::EMPTY);
        let mut filled = 0;
        for (entities, ids, paths, kinds) in tables {
            let slots = filled..filled + entities.len();
            filled = slots.end;
            let columns = (&mut members[slots.clone()], &mut boxes[slots]);
            for_each_chunk(columns, &|first, (members, boxes)| {
                for (row, (slot, aabb)) in (first..).zip(members.iter_mut().zip(boxes)) {
                    *slot = Member::new((entities[row], &ids[row], &paths[row], &kinds[row]));
                    let Path { leg, radius, .. } = &paths[row];
                    // Writes the straight box first and replaces it on a bounce, so the usual case stays in registers.
                    *aabb = leg.straight_box(*radius, from, until, frame);
                    if leg.end <= until {
                        *aabb = slot.swept_box(from, until, laws, frame);
                    }
                }
            });
        }
    } else {
        // With a sparse-set kind or disabling component, Bevy cannot iterate over contiguous slices.
        members.clear();
        members.extend(bodies.iter().map(Member::new));
        boxes.clear();
        boxes.extend(members.iter().map(|member| member.swept_box(from, until, laws, frame)));
    }
    shapes.clear();
    if !flats.is_empty() {
        shapes.extend(flats.iter().map(|(entity, flat)| (entity, flat.0)));
        for (member, aabb) in members.iter().zip(boxes).filter(|(it, _)| it.state == State::Flat) {
            *aabb =
                aabb.widened(shapes.get(&member.entity).map_or(default(), |flat| flat.bounds()));
        }
    }
    broad_phase.layers_mut().rebuild(&mut crowd, laws, &mut sorter);

    let Crowd { members, seats, .. } = &mut *crowd;
    seats.clear();
    if clock.end < until {
        (0..).zip(&*members).for_each(|(slot, member)| seats.take(slot, member));
    }
}
