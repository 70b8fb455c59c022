//! The stepper: plays a tick in slices, and resumes or retries a slice that stops early.

use std::any::TypeId;

use bevy::{
    ecs::{message::MessageRegistry, schedule::ScheduleLabel},
    prelude::*,
};

use super::{
    bodies::{
        components::{BodyKind, InPlay, Position, Velocity},
        laws::CurrentLaws,
        path::Path,
    },
    hits::HitReactions,
    time::{
        clock::{Clock, Interruption, StepError},
        turns::{Kinds, next_turn},
    },
};

/// The schedule that plays a slice. Each run goes from the slice's start, or a hit, to the next hit or the
/// slice's end. Its sets are [`PhysicsSystems`](super::PhysicsSystems).
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Physics;

/// The core's own systems, of every kind.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct CoreSystems;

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
    // The first kind decides where the slice ends, and the others then catch up with it.
    let start = world.resource::<Clock>().now();
    let mut turn = next_turn(world, 0).unwrap_or(0);
    let is_complete = play_slice(world, turn, until)?;
    let end = world.resource::<Clock>().now();
    debug_assert!(start <= end, "a slice took the clock back from {start} to {end}");
    while let Some(next) = next_turn(world, turn + 1) {
        turn = next;
        world.insert_resource(Clock::at(start));
        while !play_slice(world, turn, end)? {}
    }
    Ok(is_complete)
}

/// Plays a slice of one kind's game. True if that brings it to `until`.
fn play_slice(world: &mut World, turn: usize, until: f64) -> Result<bool, StepError> {
    world.resource_mut::<Kinds>().turn = turn;
    world.resource_mut::<Clock>().goal = until;
    world.schedule_scope(Physics, |world, schedule| {
        world.resource_mut::<HitReactions>().is_watched = has_game_systems(schedule, world);
        loop {
            schedule.run(world);
            let mut clock = world.resource_mut::<Clock>();
            clock.resumed_at = None;
            match clock.interruption.take() {
                Some(Interruption::HitAt(time)) => clock.resumed_at = Some(time),
                Some(Interruption::ResumeAt(time)) => {
                    let is_loop = world.resource_mut::<HitReactions>().take_loop();
                    return if is_loop {
                        Err(StepError::EndlessReactions { time })
                    } else {
                        Ok(false)
                    };
                }
                Some(Interruption::Failed(error)) => return Err(error),
                None => return Ok(clock.end >= until),
            }
        }
    })
}

/// Whether the schedule has any system that is not the core's own.
fn has_game_systems(schedule: &mut Schedule, world: &mut World) -> bool {
    // The error is ignored here, since running the schedule reports it.
    schedule.initialize(world).ok();
    let core = schedule.graph().systems_in_set(CoreSystems.intern()).map_or(0, |set| set.len());
    let systems = schedule.systems().into_iter().flatten();
    systems.filter(|(_, system)| system.system_type() != TypeId::of::<ApplyDeferred>()).count()
        > core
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

/// Present once [`step_fixed_time`] is scheduled, which it must be only once, however many kinds ask.
#[derive(Resource)]
pub(super) struct TicksItself;

pub(super) fn step_fixed_time(world: &mut World) -> Result {
    let until = world.resource::<Clock>().now() + world.resource::<Time>().delta_secs_f64();
    // Bevy's default severity would panic, but the game may recover by removing bodies.
    step(world, until).map_err(BevyError::error)
}

pub(super) fn is_first_pass(clock: Res<Clock>) -> bool {
    clock.resumed_at.is_none()
}

pub(super) fn can_play(clock: Res<Clock>) -> bool {
    clock.interruption.is_none()
}

/// If the slice stopped early, takes the clock and the bodies back to where it stopped.
pub(super) fn end_slice<K: BodyKind>(
    mut clock: ResMut<Clock>,
    laws: Res<CurrentLaws<K>>,
    mut bodies: Query<(&Path<K>, &mut Position, &mut Velocity), InPlay<K>>,
) {
    let stop = match clock.interruption {
        None | Some(Interruption::HitAt(_)) => return,
        Some(Interruption::ResumeAt(time)) => time,
        Some(Interruption::Failed(_)) => clock.start,
    };
    for (path, mut position, mut velocity) in &mut bodies {
        path.shift((&mut position, &mut velocity), [clock.end, stop], &laws);
    }
    clock.end = stop;
}
