//! The stepper: plays a tick in slices, and resumes or retries a slice that stops early.

pub(super) mod clock;
pub(super) mod pacing;

use bevy::{
    ecs::{message::MessageRegistry, schedule::ScheduleLabel},
    prelude::*,
};

use self::clock::{Clock, Interruption, StepError};
use super::{
    components::{BodyId, BodyKind, Path, Position, Velocity, correct_motion},
    laws::CurrentLaws,
};

/// The schedule that plays one slice. Its sets are [`PhysicsSystems`](super::PhysicsSystems).
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Physics;

/// Plays a tick: every contact from [`Clock::now`] up to and including the game time `until`.
pub fn step(world: &mut World, until: f64) -> Result<(), StepError> {
    while !step_slice(world, until)? {}
    Ok(())
}

/// Plays the next slice of a tick, for a caller that must not stall. True if that completes the tick.
pub fn step_slice(world: &mut World, until: f64) -> Result<bool, StepError> {
    if !until.is_finite() {
        return Err(StepError::EndlessTick);
    }
    world.resource_mut::<Clock>().goal = until;
    world.run_schedule(Physics);
    let clock = world.resource::<Clock>();
    match clock.interruption {
        Some(Interruption::Failed(error)) => Err(error),
        Some(Interruption::ResumeAt(_) | Interruption::RetryUntil(_)) => Ok(false),
        None => Ok(clock.end >= until),
    }
}

/// For a world that no [`App`] updates: drops old messages, and Bevy's records of despawned bodies.
///
/// Without a call now and then, those grow for ever.
pub fn end_frame(world: &mut World) {
    let last_frame = world.last_change_tick();
    world.resource_scope(|world, mut messages: Mut<MessageRegistry>| {
        messages.run_updates(world, last_frame)
    });
    world.clear_trackers();
}

pub(super) fn step_fixed_time(world: &mut World) -> Result {
    let until = world.resource::<Clock>().now() + world.resource::<Time>().delta_secs_f64();
    // The default severity would panic, and the game may yet mend the body at fault.
    step(world, until).map_err(BevyError::error)
}

/// The least number that the core may still give a body.
#[derive(Resource, Clone, Copy, Default)]
pub(super) struct NextId(u32);

pub(super) fn number_new_bodies<K: BodyKind>(
    mut commands: Commands,
    mut next: ResMut<NextId>,
    new: Query<Entity, (With<K>, Without<BodyId>)>,
    ids: Query<&BodyId>,
) {
    if new.is_empty() {
        return;
    }
    next.0 = ids.iter().map(|id| id.0.saturating_add(1)).fold(next.0, u32::max);
    for body in &new {
        commands.entity(body).insert(BodyId(next.0));
        next.0 = next.0.wrapping_add(1);
    }
}

pub(super) fn can_play(clock: Res<Clock>) -> bool {
    clock.interruption.is_none()
}

/// If the slice stopped early, takes the clock and the bodies back to where it stopped.
pub(super) fn end_slice<K: BodyKind>(
    mut clock: ResMut<Clock>,
    laws: Res<CurrentLaws<K>>,
    mut bodies: Query<(&Path<K>, &mut Position, &mut Velocity)>,
) {
    let stop = match clock.interruption {
        None => return,
        Some(Interruption::ResumeAt(time)) => time,
        Some(Interruption::RetryUntil(time)) if time >= clock.end || clock.start == clock.end => {
            clock.interruption = Some(Interruption::Failed(StepError::TooCrowded { time }));
            clock.start
        }
        Some(Interruption::RetryUntil(_) | Interruption::Failed(_)) => clock.start,
    };
    for (path, mut position, mut velocity) in &mut bodies {
        if let Some(kind) = path.kind {
            let [wrote, corrected] = [clock.end, stop].map(|time| {
                let leg = path.leg.advanced_to(time, laws.room(kind, path.radius));
                (leg.at(time), leg.velocity)
            });
            correct_motion((&mut position, &mut velocity), wrote, corrected);
        }
    }
    clock.end = stop;
}
