//! Plays the games on screen in real time, or slower if the machine cannot keep up.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*, window::WindowOccluded};

use super::{
    panes,
    record::Record,
    setup::{GameEnded, GameStarted, LabSetup, Pane},
};
use crate::{
    eater::{
        Error,
        play::{self, GameState},
    },
    gui::{
        laboratory::LabSystems,
        services::{
            audio::{
                Speaker,
                notes::{note, tune},
                synth::{Note, Wave},
            },
            notice::Notice,
        },
    },
    physics::{Meal, NearMiss},
};

/// The time per frame that ticks may take. Beyond it the game slows down, so that the UI stays responsive.
const BUDGET: Duration = Duration::from_millis(9);
/// A stall longer than this many seconds is not made up for.
const LONGEST_FRAME: f32 = 0.1;
/// How many seconds a single step adds to the age of each trace.
const STEP_SECONDS: f32 = 0.15;

#[derive(Resource)]
pub struct Playback {
    pub is_paused: bool,
    /// Ticks that are due. The fractional part is the progress towards the next, for interpolation.
    pub ticks_owed: f64,
    /// The fraction of the requested speed that is being achieved.
    pub pace: f32,
    /// How many times faster than the rules' speed it plays.
    pub fast_forward: u32,
    /// The real seconds of playback in this frame: zero while paused, and at most `LONGEST_FRAME`.
    pub frame_seconds: f32,
    /// For each pane, whether it has finished the present tick and waits for the other.
    has_ticked: [bool; 2],
}

impl Playback {
    pub fn step(&mut self) {
        (self.is_paused, self.ticks_owed) = (true, 1.0);
    }

    /// How many game seconds behind the latest tick to draw the bodies, to interpolate between ticks. Zero at
    /// high speed, where a tick is too long to treat as a straight line.
    pub fn lag(&self, game: &GameState) -> f64 {
        let is_smooth =
            game.rules.speed <= 5.0 && !self.is_paused && game.outcome.is_none() && game.time > 0.0;
        if is_smooth { (1.0 - self.ticks_owed).max(0.0) * game.rules.speed / 60.0 } else { 0.0 }
    }

    /// Resets the tick state, after the games have restarted or jumped to another time.
    pub fn forget_ticks(&mut self) {
        (self.ticks_owed, self.has_ticked, self.fast_forward) = (0.0, [false; 2], 1);
    }

    /// Stops a game that cannot go on, and returns the notice that says why.
    pub fn fail(&mut self, error: Error) -> Notice {
        (self.is_paused, self.ticks_owed) = (true, 0.0);
        Notice::Problem(error.to_string())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Playback {
        is_paused: false,
        ticks_owed: 0.0,
        pace: 1.0,
        fast_forward: 1,
        frame_seconds: 0.0,
        has_ticked: [false; 2],
    })
    .add_observer(|_: On<GameStarted>, mut playback: ResMut<Playback>| playback.forget_ticks())
    .add_systems(Update, seconds_to_play.pipe(play_frame).in_set(LabSystems::Play));
}

fn seconds_to_play(
    time: Res<Time<Real>>,
    playback: Res<Playback>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut is_hidden: Local<bool>,
) -> f32 {
    *is_hidden = occlusion.read().last().map_or(*is_hidden, |change| change.occluded);
    if playback.is_paused || *is_hidden { 0.0 } else { time.delta_secs() }
}

fn play_frame(In(seconds): In<f32>, world: &mut World) {
    let played = world.resource_scope(|world, mut playback: Mut<Playback>| {
        // Single steps age the traces too, or they would pile up for as long as one went on stepping.
        let is_stepping = playback.is_paused && playback.ticks_owed >= 1.0;
        playback.frame_seconds = seconds.min(LONGEST_FRAME);
        age_traces(world, if is_stepping { STEP_SECONDS } else { playback.frame_seconds });

        playback.ticks_owed +=
            60.0 * f64::from(playback.frame_seconds) * f64::from(playback.fast_forward);
        let owed = playback.ticks_owed;
        play_owed_ticks(world, &mut playback)?;
        if !playback.is_paused {
            let played = (owed - playback.ticks_owed) as f32;
            let dropped =
                playback.ticks_owed.floor() as f32 + 60.0 * (seconds - LONGEST_FRAME).max(0.0);
            let kept = if dropped == 0.0 || playback.fast_forward > 1 || panes::are_over(world) {
                1.0
            } else {
                played / (played + dropped)
            };
            playback.ticks_owed = playback.ticks_owed.fract();
            playback.pace += (kept - playback.pace) * (1.5 * seconds).min(0.2);
        }
        Ok(())
    });
    if let Err(error) = played {
        fail(world, error);
    }
}

pub(super) fn fail(world: &mut World, error: Error) {
    let notice = world.resource_mut::<Playback>().fail(error);
    world.write_message(notice);
}

fn age_traces(world: &mut World, seconds: f32) {
    for &pane in world.resource::<LabSetup>().panes() {
        panes::change(world, pane, |world| {
            world.resource_mut::<Record>().traces.iter_mut().for_each(|trace| trace.age += seconds)
        });
    }
}

fn play_owed_ticks(world: &mut World, playback: &mut Playback) -> Result<(), Error> {
    let (start, panes) = (Instant::now(), world.resource::<LabSetup>().panes());
    let (mut last_meal, was_over) = (None, panes::are_over(world));
    for slices in 0.. {
        // Another slice is played only if, at the pace of those so far, it would fit.
        let would_overrun = slices > 0 && start.elapsed() * (slices + 1) > BUDGET * slices;
        if playback.ticks_owed < 1.0 || panes::are_over(world) || would_overrun {
            break;
        }
        for (&pane, has_ticked) in
            panes.iter().zip(&mut playback.has_ticked).filter(|(_, done)| !**done)
        {
            let slice = play_slice(world, pane, Goal::EndOfTick)?;
            (*has_ticked, last_meal) = (slice.has_arrived, slice.last_meal.or(last_meal));
        }
        if playback.has_ticked[..panes.len()].iter().all(|&done| done) {
            playback.has_ticked = [false; 2];
            playback.ticks_owed -= 1.0;
        }
    }
    // In a large crowd the meals would be one long drone.
    if let Some(meal) = last_meal.filter(|_| world.resource::<GameState>().bodies_left < 1000) {
        world.resource::<Speaker>().play(gulp(meal.mass));
    }
    if panes::are_over(world) && !was_over {
        world.resource::<Speaker>().play(tune(Wave::Bell, &[6, 8, 9, 11], 0.09, 0.45));
    }
    Ok(())
}

/// A meal. The heavier the eater, the lower it sounds.
fn gulp(mass: f64) -> Vec<Note> {
    let pitch = (900.0 / mass.powf(0.35) as f32).clamp(90.0, 1200.0);
    vec![note(Wave::Sine, pitch * 0.7, pitch * 1.2, 0.07, 0.06)]
}

#[derive(Clone, Copy)]
pub enum Goal {
    EndOfTick,
    Time(f64),
}

pub struct Slice {
    pub has_arrived: bool,
    last_meal: Option<Meal>,
}

/// Plays and records a slice of a pane's game, unless it is over.
pub fn play_slice(world: &mut World, pane: Pane, goal: Goal) -> Result<Slice, Error> {
    let mut meals = Vec::new();
    let played = panes::change(world, pane, |world| {
        if world.resource::<GameState>().outcome.is_some() {
            return Ok((true, None));
        }
        let has_arrived = match goal {
            Goal::EndOfTick => play::towards_tick(world, |meal| meals.push(meal))?,
            Goal::Time(time) => play::towards_time(world, time, |meal| meals.push(meal))?,
        };
        let misses: Vec<_> = world.resource_mut::<Messages<NearMiss>>().drain().collect();
        let game = world.resource::<GameState>().clone();
        world.resource_mut::<Record>().add(&game, &meals, &misses);
        Ok::<_, Error>((has_arrived, game.outcome))
    });
    let (has_arrived, outcome) = played.transpose()?.unwrap_or((true, None));
    if let Some(outcome) = outcome {
        world.trigger(GameEnded { pane, outcome });
    }
    Ok(Slice { has_arrived, last_meal: meals.pop() })
}
