//! Wall bounce: a body that ran past a wall turns round at the exact time that it got there.

use bevy::prelude::*;

use super::{Clock, Kind, Laws, Path, Position, Radius, Velocity};

pub(super) fn bounce_off_walls(
    clock: Res<Clock>,
    laws: Res<Laws>,
    mut bodies: Query<(&mut Path, &mut Position, &mut Velocity, &Radius, &Kind)>,
) {
    let Clock { start, end, .. } = *clock;
    for (mut path, mut position, mut velocity, radius, &kind) in &mut bodies {
        // A leg that began with this tick may have been turned or pinned as it set out.
        if path.0.end > end && path.0.start < start {
            continue;
        }
        let room = laws.room(kind, radius.0);
        // The path stays on this tick's first leg, from which later systems retrace the bounces.
        path.0 = path.0.advanced_to(start, room);
        let last = path.0.advanced_to(end, room);
        position.0 = last.at(end);
        velocity.0 = last.velocity;
    }
}
