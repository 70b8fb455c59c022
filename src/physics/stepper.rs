//! The stepper: plays a tick in slices, and resumes or retries a slice that stops early.

use std::any::TypeId;

use bevy::{
    ecs::{message::MessageRegistry, schedule::ScheduleLabel},
    prelude::*,
};

use super::{
    bodies::{
        by_kind::PerKind,
        components::{BodyKind, InPlay, Position, Velocity},
        laws::CurrentLaws,
        path::Path,
    },
    crowd::BroadPhase,
    hits::HitReactions,
    observers,
    time::{
        clock::{Clock, Interruption, Stage, StepError},
        pacing::Pacing,
        turns::{Kinds, Straggler, next_turn},
    },
    wall_bounce::bounce_off_walls,
};

/// The schedule that plays a slice. Each run goes from the slice's start, or a hit, to the next hit or the
/// slice's end. Its sets are [`PhysicsSystems`](super::PhysicsSystems).
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Physics;

/// While this is true, a tick plays nothing and the [`Clock`] stands. A run condition on any of the
/// [`PhysicsSystems`](super::PhysicsSystems) does the same.
#[derive(Resource, Default, Debug)]
pub struct PhysicsPaused(pub bool);

/// The core's own systems, of every kind.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct CoreSystems;

/// Plays a tick: every contact from [`Clock::now`] up to and including the game time `until`.
pub fn step(world: &mut World, until: f64) -> Result<(), StepError> {
    while !play(world, until, Extent::Tick)? {}
    Ok(())
}

/// Plays the next slice of a tick, for a caller that must not stall. True if that completes the tick.
pub fn step_slice(world: &mut World, until: f64) -> Result<bool, StepError> {
    play(world, until, Extent::Slice)
}

/// How much the first kind may play before the others catch up with it.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Slice,
    Tick,
}

fn play(world: &mut World, until: f64, extent: Extent) -> Result<bool, StepError> {
    if !until.is_finite() {
        return Err(StepError::EndlessTick);
    }
    if world.resource::<PhysicsPaused>().0 {
        return Ok(true);
    }
    if let Some(straggler) = world.resource_mut::<Kinds>().straggler.take()
        && catch_up(world, straggler)? == Progress::Paused
    {
        return Ok(true);
    }
    // The first kind decides how far to play, and the others then catch up with it.
    let start = world.resource::<Clock>().now();
    let turn = next_turn(world, 0).unwrap_or(0);
    let mut progress = play_slice(world, turn, until);
    // Unless a game's systems could tell, its short slices are not forced on the others.
    while progress == Ok(Progress::Partial)
        && extent == Extent::Tick
        && !world.resource::<HitReactions>().is_watched
    {
        progress = play_slice(world, turn, until);
    }
    debug_assert!(
        start <= world.resource::<Clock>().now(),
        "a slice took the clock back from {start}"
    );
    let is_abandoned =
        world.resource::<Clock>().now() == start && progress != Ok(Progress::Complete);
    if let Some(turn) = next_turn(world, turn + 1).filter(|_| !is_abandoned)
        && catch_up(world, Straggler { turn, time: start, others: start })? == Progress::Paused
    {
        progress = progress.and(Ok(Progress::Paused));
    }
    let progress = progress?;
    if progress != Progress::Partial {
        observers::trigger_all(world);
    }
    Ok(progress != Progress::Partial)
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Partial,
    Complete,
    /// A run condition has held one of the core's sets back.
    Paused,
}

/// Brings a kind, and those after it, up to the clock. One that cannot get there is noted as the straggler.
fn catch_up(world: &mut World, first: Straggler) -> Result<Progress, StepError> {
    let (end, mut next) = (world.resource::<Clock>().now(), Some(first));
    while let Some(kind) = next {
        world.insert_resource(Clock::at(kind.time));
        let mut progress = Ok(Progress::Partial);
        while progress == Ok(Progress::Partial) {
            progress = play_slice(world, kind.turn, end);
        }
        if progress != Ok(Progress::Complete) {
            let time = world.resource::<Clock>().now();
            world.resource_mut::<Kinds>().straggler = Some(Straggler { time, ..kind });
            world.insert_resource(Clock::at(end));
            return progress;
        }
        next = next_turn(world, kind.turn + 1).map(|turn| Straggler {
            turn,
            time: kind.others,
            ..kind
        });
    }
    Ok(Progress::Complete)
}

/// Plays a slice of one kind's game, towards `until`.
fn play_slice(world: &mut World, turn: usize, until: f64) -> Result<Progress, StepError> {
    world.resource_mut::<Kinds>().turn = turn;
    world.resource_mut::<BroadPhase>().turn = turn;
    let mut clock = world.resource_mut::<Clock>();
    (clock.goal, clock.stage) = (until, Stage::Begun);
    world.schedule_scope(Physics, |world, schedule| {
        world.resource_mut::<HitReactions>().is_watched = has_game_systems(schedule, world);
        loop {
            schedule.run(world);
            let mut clock = world.resource_mut::<Clock>();
            if clock.stage != Stage::Played {
                world.resource::<Kinds>().take_back[turn](world);
                return Ok(Progress::Paused);
            }
            clock.resumed_at = None;
            match clock.interruption.take() {
                Some(Interruption::HitAt(time)) => {
                    (clock.resumed_at, clock.stage) = (Some(time), Stage::Searched)
                }
                Some(Interruption::ResumeAt(time)) => {
                    let is_loop = world.resource_mut::<HitReactions>().take_loop();
                    return if is_loop {
                        Err(StepError::EndlessReactions { time })
                    } else {
                        Ok(Progress::Partial)
                    };
                }
                Some(Interruption::Failed(error)) => return Err(error),
                None if clock.end >= until => return Ok(Progress::Complete),
                None => return Ok(Progress::Partial),
            }
        }
    })
}

/// Takes the clock and the bodies back to where a run of the schedule began, since some of it was left out.
pub(super) fn take_back<K: BodyKind>(world: &mut World) {
    let mut clock = world.resource_mut::<Clock>();
    let has_moved = clock.stage != Stage::Begun;
    let began = if has_moved { *clock.slice().start() } else { clock.end };
    clock.interruption = Some(Interruption::ResumeAt(began));
    if has_moved {
        let finished = world.run_system_cached(bounce_off_walls::<K>.pipe(end_slice::<K>));
        finished.expect("the plugin has added their resources");
    }
    world.insert_resource(Clock::at(began));
    world.insert_resource(HitReactions::default());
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

/// If the slice stopped early, takes the clock and the bodies back to where it stopped.
pub(super) fn end_slice<K: BodyKind>(
    mut clock: ResMut<Clock>,
    mut pacing: ResMut<PerKind<K, Pacing>>,
    laws: Res<CurrentLaws<K>>,
    mut bodies: Query<(&Path<K>, &mut Position, &mut Velocity), InPlay<K>>,
) {
    let stop = match clock.interruption {
        None | Some(Interruption::HitAt(_)) => return,
        Some(Interruption::ResumeAt(time)) => time,
        Some(Interruption::Failed(_)) => clock.start,
    };
    pacing.stop_looking_ahead(&clock);
    for (path, mut position, mut velocity) in &mut bodies {
        path.shift((&mut position, &mut velocity), [clock.end, stop], &laws);
    }
    clock.end = stop;
}
