//! Quadtree rebuild: indexes the box around each body's path through the tick, bounces included.

use bevy::prelude::*;

use super::{
    BodyId, Clock, Crowd, Detection, Kind, Laws, Path, Radius, crowd::Member, runs::for_each_run,
};
use crate::geometry::Aabb;

pub(super) fn rebuild_quadtree(
    clock: Res<Clock>,
    laws: Res<Laws>,
    mut crowd: ResMut<Crowd>,
    bodies: Query<(Entity, &BodyId, &Path, &Radius, &Kind)>,
) {
    let (laws, until) = (*laws, clock.end);
    let from = match laws.detection {
        Detection::Swept | Detection::SampledWithMisses => clock.start,
        Detection::Sampled => until,
    };
    let Crowd { members, boxes, tree, changed } = &mut *crowd;
    let count = bodies.iter().len();
    members.resize(count, Member::VACANT);
    boxes.resize(count, Aabb::EMPTY);
    changed.clear();

    let mut filled = 0;
    for (entities, ids, paths, radii, kinds) in bodies.contiguous_iter().into_iter().flatten() {
        let slots = filled..filled + entities.len();
        filled = slots.end;
        for_each_run(
            (&mut members[slots.clone()], &mut boxes[slots]),
            &|first, (members, boxes)| {
                for (row, (member, aabb)) in (first..).zip(members.iter_mut().zip(boxes)) {
                    *member = Member {
                        leg: paths[row].0,
                        radius: *radii[row],
                        entity: entities[row],
                        id: ids[row],
                        kind: kinds[row],
                        gone: false,
                        changed_in: 0,
                    };
                    *aabb = member.swept_box(from, until, &laws);
                }
            },
        );
    }
    tree.rebuild(boxes);
}
