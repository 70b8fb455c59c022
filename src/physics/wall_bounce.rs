//! Wall bounce: a body that ran past a wall turns round at the exact time that it got there.

use bevy::prelude::*;

use super::{
    bodies::{
        components::{BodyKind, Position, Velocity},
        laws::CurrentLaws,
        path::Path,
    },
    movement::AtWalls,
    time::clock::{Clock, Stage},
};

pub(super) fn bounce_off_walls<K: BodyKind>(
    mut clock: ResMut<Clock>,
    laws: Res<CurrentLaws<K>>,
    mut at_walls: ResMut<AtWalls>,
    mut bodies: Query<(&mut Path<K>, &mut Position, &mut Velocity, &K)>,
) {
    // An abandoned slice needs this too, to be taken back.
    clock.enter(Stage::Turned);
    let mut turning = bodies.iter_many_mut(at_walls.0.iter_mut().flat_map(|found| found.drain(..)));
    while let Some((mut path, mut position, mut velocity, &kind)) = turning.fetch_next() {
        let room = laws.room(kind, path.radius);
        // The path keeps this slice's first leg, from which later systems recompute the bounces.
        path.leg = path.leg.advanced_to(clock.start, room);
        let last = path.leg.advanced_to(clock.end, room);
        (position.0, velocity.0) = (last.at(clock.end), last.velocity);
    }
}
