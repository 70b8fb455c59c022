//! Wall bounce: a body that ran past a wall turns round at the exact time that it got there.

use bevy::prelude::*;

use super::{Clock, Kind, Laws, Path, Position, Radius, Velocity, runs::for_each_run};

pub(super) fn bounce_off_walls(
    clock: Res<Clock>,
    laws: Res<Laws>,
    mut bodies: Query<(&mut Path, &mut Position, &mut Velocity, &Radius, &Kind)>,
) {
    let Clock { start, end, .. } = *clock;
    for (mut paths, mut positions, mut velocities, radii, kinds) in
        bodies.contiguous_iter_mut().into_iter().flatten()
    {
        let columns = (&mut *paths, (&mut *positions, &mut *velocities));
        for_each_run(columns, &|first, (paths, (positions, velocities))| {
            // A leg that began with this tick may have been turned or pinned as it set out.
            let turned = paths
                .iter_mut()
                .enumerate()
                .filter(|(_, Path(leg))| leg.end <= end || leg.start >= start);
            for (row, Path(leg)) in turned {
                let room = laws.room(kinds[first + row], radii[first + row].0);
                // The path stays on this tick's first leg, from which later systems retrace the bounces.
                *leg = leg.advanced_to(start, room);
                let last = leg.advanced_to(end, room);
                (positions[row].0, velocities[row].0) = (last.at(end), last.velocity);
            }
        });
    }
}
