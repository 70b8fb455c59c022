//! Flak: each shot is a fan of three shells, which burst no higher than a ceiling.
//!
//! Boulders meet above the ceiling, out of reach, and a fat one is wide enough to catch the whole fan.

use bevy::{math::DVec2, prelude::*};

use super::{BatteryRow, Feat};
use crate::{
    bop::{
        Battery,
        field::{Field, Share},
        messages::TickEvent,
        run::{Run, arsenal::Arsenal, skies::has_boss},
        weapons::missiles::{Missile, Splinter, Splinters},
    },
    physics::Clock,
};

pub const ROW: BatteryRow = BatteryRow {
    name: "Flak",
    text: "A fan of three, but short in range. A fat boulder catches all three",
    hint: "Flak bursts at the line: let them come to you",
    feat: Some(Feat {
        task: "Stop 25 boulders just above the bunkers, in one run",
        goal: 25,
        count: |figures| figures.low_smashed,
    }),
    arsenal: Arsenal {
        magazine: 6,
        reload_time: 7.0,
        missile_speed: 1000.0,
        blast_radius: 26.0,
        ..Arsenal::MISSILES
    },
    has_no_use_for: &[],
    shot_ends_at,
};

const CEILING: Share = Share(0.55);
/// The turn from the middle shell's course to an outer one's: eight degrees.
const SPREAD: DVec2 = DVec2::new(0.99, 0.139);

/// There is none on a boss's level, where the boss would hang out of reach.
pub fn ceiling(run: &Run, field: &Field) -> Option<f64> {
    (run.loadout.battery == Battery::Flak && !has_boss(run.figures.level)).then(|| field.y(CEILING))
}

fn shot_ends_at(run: &Run, field: &Field, from: DVec2, target: DVec2) -> DVec2 {
    match ceiling(run, field) {
        Some(top) if target.y > top => from.lerp(target, (top - from.y) / (target.y - from.y)),
        _ => target,
    }
}

pub(crate) fn fan_out(
    mut splinters: Splinters,
    (field, clock): (Res<Field>, Res<Clock>),
    (run, arsenal): (Res<Run>, Res<Arsenal>),
    mut tick_events: MessageReader<TickEvent>,
    mut missiles: Query<&mut Missile>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Fired { missile: middle, .. } = event
            && let Ok(mut middle) = missiles.get_mut(middle)
        {
            let (from, speed) = (middle.from, arsenal.missile_speed);
            let target = shot_ends_at(&run, &field, from, middle.target);
            (middle.target, middle.arrival) = (target, clock.now() + from.distance(target) / speed);
            let outer = Splinter { speed, reach: arsenal.blast_radius, force: 1 };
            for turn in [SPREAD, SPREAD.with_y(-SPREAD.y)] {
                let aim = field.clamp_to_sky(from + turn.rotate(target - from));
                splinters.throw(&outer, middle.shot, from, shot_ends_at(&run, &field, from, aim));
            }
        }
    }
}
