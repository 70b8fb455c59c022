//! Movement: every body goes straight on to the end of the tick.

use bevy::prelude::*;

use super::{Clock, Kind, Laws, Path, Position, Radius, Velocity, runs::for_each_run};

pub(super) fn move_bodies(
    clock: Res<Clock>,
    laws: Res<Laws>,
    mut bodies: Query<(&mut Position, &mut Path, &Velocity, &Radius, &Kind)>,
) {
    let (clock, laws) = (*clock, *laws);
    for (mut positions, mut paths, velocities, radii, kinds) in
        bodies.contiguous_iter_mut().into_iter().flatten()
    {
        for_each_run((&mut *positions, &mut *paths), &|first, (positions, paths)| {
            for (row, (position, path)) in (first..).zip(positions.iter_mut().zip(paths)) {
                if path.is_unstarted() {
                    path.0 = laws.launch(
                        kinds[row],
                        *radii[row],
                        position.0,
                        *velocities[row],
                        clock.start,
                    );
                }
                position.0 = path.0.at(clock.end);
            }
        });
    }
}
