//! Plays the games on screen at the screen's pace, as far as the machine keeps up.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*, window::WindowOccluded};

use super::{
    LabSystems, panes,
    record::Record,
    series::Series,
    setup::{GameStarted, LabSetup, Pane},
    sounds,
    start::attempt,
};
use crate::{
    eater::{
        Error, Outcome,
        play::{self, GameState},
    },
    gui::services::audio::Speaker,
    physics::{Meal, NearMiss},
};

/// The part of a frame that ticks may take. Past it game time slows, and the controls stay quick.
const BUDGET: Duration = Duration::from_millis(9);
/// A stall longer than this many seconds is not made up for.
const LONGEST_FRAME: f32 = 0.1;
/// How long a single step counts for in the life of a trace.
const STEP_SECONDS: f32 = 0.15;

#[derive(Resource)]
pub struct Playback {
    pub is_paused: bool,
    /// Ticks that are due. The fraction is how far the screen is towards the next.
    pub ticks_owed: f64,
    /// The share of the asked-for speed that the machine keeps up.
    pub pace: f32,
    /// For each pane, whether it has finished the present tick and waits for the other.
    has_ticked: [bool; 2],
}

impl Playback {
    pub fn step(&mut self) {
        (self.is_paused, self.ticks_owed) = (true, 1.0);
    }
}

pub(super) fn plugin(app: &mut App) {
    let rewind = |_: On<GameStarted>, mut playback: ResMut<Playback>| {
        (playback.ticks_owed, playback.has_ticked) = (0.0, [false; 2])
    };
    app.insert_resource(Playback {
        is_paused: false,
        ticks_owed: 0.0,
        pace: 1.0,
        has_ticked: [false; 2],
    })
    .add_observer(rewind)
    .add_systems(Update, seconds_to_play.pipe(play_frame).in_set(LabSystems::Advance));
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
    world.resource_scope(|world, mut playback: Mut<Playback>| {
        // Single steps age the traces too, or they would pile up for as long as one went on stepping.
        let is_stepping = playback.is_paused && playback.ticks_owed >= 1.0;
        age_traces(world, if is_stepping { STEP_SECONDS } else { seconds });

        playback.ticks_owed += 60.0 * f64::from(seconds.min(LONGEST_FRAME));
        let owed = playback.ticks_owed;
        if let Err(error) = play_owed_ticks(world, &mut playback) {
            (playback.is_paused, playback.ticks_owed) = (true, 0.0);
            attempt(|_| Err(error)).apply(world);
        }
        if !playback.is_paused {
            let played = (owed - playback.ticks_owed) as f32;
            let dropped =
                playback.ticks_owed.floor() as f32 + 60.0 * (seconds - LONGEST_FRAME).max(0.0);
            let kept = if dropped == 0.0 || panes::are_over(world) {
                1.0
            } else {
                played / (played + dropped)
            };
            playback.ticks_owed = playback.ticks_owed.fract();
            playback.pace += (kept - playback.pace) * (1.5 * seconds).min(0.2);
        }
    });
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
    let mut last_meal = None;
    for slices in 0.. {
        // Another slice is played only if, at the pace of those so far, it would fit.
        let would_overrun = slices > 0 && start.elapsed() * (slices + 1) > BUDGET * slices;
        if playback.ticks_owed < 1.0 || panes::are_over(world) || would_overrun {
            break;
        }
        for (&pane, has_ticked) in
            panes.iter().zip(&mut playback.has_ticked).filter(|(_, done)| !**done)
        {
            let slice = panes::change(world, pane, play_slice).transpose()?.flatten();
            *has_ticked = slice.as_ref().is_none_or(|slice| slice.ends_tick);
            if let Some(slice) = slice {
                last_meal = slice.last_meal.or(last_meal);
                if let Some(outcome) = slice.outcome {
                    announce(world, pane, outcome);
                }
            }
        }
        if playback.has_ticked[..panes.len()].iter().all(|&done| done) {
            playback.has_ticked = [false; 2];
            playback.ticks_owed -= 1.0;
        }
    }
    // In a large crowd the meals would be one long drone.
    if let Some(meal) = last_meal.filter(|_| world.resource::<GameState>().bodies_left < 1000) {
        world.resource::<Speaker>().play(sounds::gulp(meal.mass));
    }
    Ok(())
}

struct Slice {
    ends_tick: bool,
    last_meal: Option<Meal>,
    outcome: Option<Outcome>,
}

/// Plays and records a slice of the game in `world`, unless it is over.
fn play_slice(world: &mut World) -> Result<Option<Slice>, Error> {
    if world.resource::<GameState>().outcome.is_some() {
        return Ok(None);
    }
    let mut meals = Vec::new();
    let ends_tick = play::towards_tick(world, |meal| meals.push(meal))?;
    let misses: Vec<_> = world.resource_mut::<Messages<NearMiss>>().drain().collect();
    let game = world.resource::<GameState>().clone();
    world.resource_mut::<Record>().add(&game, &meals, &misses);
    Ok(Some(Slice { ends_tick, last_meal: meals.pop(), outcome: game.outcome }))
}

fn announce(world: &mut World, pane: Pane, outcome: Outcome) {
    let setup = world.resource::<LabSetup>().of_pane(pane);
    world.resource_mut::<Series>().add_watched(pane, setup, outcome);
    world.resource::<Speaker>().play(sounds::winner());
}
