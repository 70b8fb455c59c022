//! Bunker destruction: tests each boulder's whole path through the tick against the bunkers.

use bevy::{math::DVec2, prelude::*};

use super::{
    Kind,
    blasts::Blast,
    boulders::{
        Boulder, Trail,
        fight::{Boss, Fight},
    },
    bunkers::{Bunker, Condition},
    field::{BUNKER_HALF_SIZE, Field},
    ids::{ById, Ids},
    messages::{GameEvent, TickEvent},
    run::{Run, loss::Losses},
    tuning,
};
use crate::{
    geometry::{disc_meets_box, point_enters_box},
    physics::{BodyId, Clock, Courses, Position, Radius},
};

/// The core keeps only the latest part of a course, so each part is noted as it is played.
pub(super) fn extend_trails(
    clock: Res<Clock>,
    courses: Courses<Kind>,
    mut boulders: Query<(Entity, &mut Trail)>,
) {
    for (boulder, mut trail) in &mut boulders {
        let course = courses.get(boulder);
        trail.0.extend(course.into_iter().flat_map(|course| course.segments(clock.slice())));
    }
}

pub(super) fn strike_bunkers(
    mut commands: Commands,
    field: Res<Field>,
    clock: Res<Clock>,
    (mut run, mut losses, mut ids): (ResMut<Run>, ResMut<Losses>, ResMut<Ids>),
    fight: Option<Res<Fight>>,
    mut boulders: Query<(&BodyId, Entity, &Kind, &Boulder, &Radius, &mut Trail)>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
    mut tick_events: MessageWriter<TickEvent>,
) {
    for (_, entity, &kind, &boulder, &Radius(radius), mut trail) in boulders.iter_mut().by_id() {
        // Nothing counts after the piece in which it reaches the ground.
        let landing = trail.0.iter().position(|[_, to]| to.y < field.ground + radius);
        let pieces = trail.0.drain(..).take(landing.map_or(usize::MAX, |piece| piece + 1));
        for (from, to) in pieces.map_while(|[from, to]| above_ground(&field, from, to, radius)) {
            let struck = bunkers
                .iter_mut()
                .filter(|bunker| bunker.stands() && strikes(from, to, radius, bunker.centre));
            if let Some(mut bunker) =
                struck.min_by_key(|bunker| bunker.centre.distance_squared(from).to_bits())
            {
                let at = bunker.centre;
                if clock.now() < losses.grace_until {
                    events.write(GameEvent::ShieldBroke { at });
                } else if bunker.condition == Condition::Shielded {
                    bunker.condition = Condition::Standing;
                    events.write(GameEvent::ShieldBroke { at });
                } else {
                    let (parts, fight) = (boulder.parts, fight.as_deref());
                    events.write(destroy(&mut bunker, kind, parts, &mut run, &mut losses, fight));
                    losses.grace_until = clock.now() + tuning::GRACE_TIME;
                }
                if std::mem::take(&mut run.streak) > 0 {
                    events.write(GameEvent::StreakEnded { at });
                }
                tick_events.write(boulder.came_down(at));
                commands.entity(entity).despawn();
                commands.spawn(Blast::new(tuning::BUNKER_BLAST_RADIUS, None).at(at, ids.issue()));
                break;
            }
        }
    }
}

/// A boss that has sunk all the way takes every bunker, just before it would strike one like any boulder.
pub(super) fn flatten_bunkers(
    field: Res<Field>,
    mut run: ResMut<Run>,
    mut losses: ResMut<Losses>,
    fight: Option<Res<Fight>>,
    bosses: Query<(&Kind, &Position, &Radius), With<Boss>>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    let floor = field.bunker(1).y + tuning::TARGET_SENSITIVITY;
    if let Some((&kind, ..)) =
        bosses.iter().find(|(_, position, radius)| position.y - radius.0 < floor)
    {
        for mut bunker in bunkers.iter_mut().filter(|bunker| bunker.stands()) {
            events.write(destroy(&mut bunker, kind, 1, &mut run, &mut losses, fight.as_deref()));
        }
    }
}

/// A boulder of this kind, and of so many parts, takes a bunker.
fn destroy(
    bunker: &mut Bunker,
    kind: Kind,
    parts: u32,
    run: &mut Run,
    losses: &mut Losses,
    fight: Option<&Fight>,
) -> GameEvent {
    run.figures.bunkers_lost += 1;
    let so_far = fight.map(|fight| fight.so_far).unwrap_or_default();
    losses.latest = Some(bunker.fall(kind, parts, so_far));
    GameEvent::BunkerLost { at: bunker.centre }
}

fn strikes(from: DVec2, to: DVec2, radius: f64, bunker: DVec2) -> bool {
    let (from, to) = (from - bunker, to - bunker);
    point_enters_box(from, to, DVec2::splat(tuning::TARGET_SENSITIVITY))
        || radius > tuning::BIG_RADIUS && disc_meets_box(from, to, radius, BUNKER_HALF_SIZE)
}

/// The part of a step that comes before the boulder touches the ground.
fn above_ground(field: &Field, from: DVec2, to: DVec2, radius: f64) -> Option<(DVec2, DVec2)> {
    let rest = field.ground + radius;
    if to.y >= rest {
        Some((from, to))
    } else if from.y > rest {
        Some((from, from.lerp(to, (from.y - rest) / (from.y - to.y))))
    } else {
        // A meal swelled it into the ground in this tick, so it lands where it is.
        (from.y > field.ground).then_some((from, from))
    }
}
