//! Seeks the games on screen to any time: restores an earlier keyframe, and plays forward from it.
//!
//! Results do not depend on how a game is sliced, so it continues exactly as if it had never stopped.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{
    beginning::Beginning,
    lookahead::Lookahead,
    panes,
    playback::{Goal, Playback, fail, play_slice},
    record::Record,
    setup::{GameStarted, LabSetup},
};
use crate::{
    eater::{
        Collisions, Error,
        play::{GameState, Leader, SavedGame},
    },
    gui::laboratory::LabSystems,
};

/// The most bodies in all keyframes together. A body takes about 140 bytes.
const MOST_BODIES_KEPT: usize = 400_000;
const MOST_COPIES: usize = 32;
const BUDGET: Duration = Duration::from_millis(25);
/// The scale is about linear up to this game time and logarithmic after, since little happens late in a game.
const EVEN_SECONDS: f64 = 20.0;

#[derive(Resource)]
pub struct Timeline {
    /// In time order.
    keyframes: Vec<Keyframe>,
    /// The least game time between two of them.
    spacing: f64,
    /// The latest time that has been on screen, and the main game's leaders up to then.
    pub furthest: f64,
    pub leaders: Vec<Leader>,
    /// As much of the game's length as is known.
    length: f64,
    /// The time being sought, while a seek is in progress.
    pub goal: Option<f64>,
}

/// A copy of each game on screen.
struct Keyframe {
    time: f64,
    bodies: usize,
    panes: Vec<(SavedGame, Record)>,
}

impl Default for Timeline {
    fn default() -> Self {
        let (keyframes, furthest, leaders, length, goal) = default();
        Self { keyframes, spacing: 1.0, furthest, leaders, length, goal }
    }
}

impl Timeline {
    /// How far along it a game time is, from 0 to 1.
    pub fn place(&self, time: f64) -> f32 {
        let [time, length] = [time, self.length].map(|time| (time / EVEN_SECONDS).ln_1p());
        if length > 0.0 { (time / length).min(1.0) as f32 } else { 0.0 }
    }

    /// Undoes [`Timeline::place`].
    pub fn time_at(&self, place: f32) -> f64 {
        match place < 1.0 {
            true => {
                EVEN_SECONDS * (f64::from(place) * (self.length / EVEN_SECONDS).ln_1p()).exp_m1()
            }
            false => self.length,
        }
    }

    pub fn bodies_kept(&self) -> usize {
        self.keyframes.iter().map(|keyframe| keyframe.bodies).sum()
    }

    fn note(&mut self, world: &World) {
        let time = panes::seconds(world);
        self.length = self.length.max(time).max(world.resource::<Lookahead>().reached);
        if time >= self.furthest {
            self.furthest = time;
            self.leaders.clone_from(&world.resource::<Record>().leaders);
        }
        let bodies = panes::games(world).map(|game| game.bodies_left).sum();
        let is_due = time >= self.keyframes.last().map_or(0.0, |last| last.time) + self.spacing;
        if !is_due || bodies > MOST_BODIES_KEPT {
            return;
        }
        while self.keyframes.len() >= MOST_COPIES || self.bodies_kept() + bodies > MOST_BODIES_KEPT
        {
            self.spacing *= 2.0;
            self.keyframes = self.keyframes.drain(..).skip(1).step_by(2).collect();
        }
        let copy = |world: &World| (SavedGame::take(world), world.resource::<Record>().clone());
        self.keyframes.push(Keyframe {
            time,
            bodies,
            panes: panes::worlds(world).map(copy).collect(),
        });
    }

    /// Restores the latest keyframe at or before `goal`, unless playing on from the current time is shorter.
    fn jump_towards(&self, world: &mut World, goal: f64) -> Result<(), Error> {
        let (lab, now) = (world.resource::<LabSetup>().clone(), panes::seconds(world));
        match self.keyframes.iter().rfind(|keyframe| keyframe.time <= goal) {
            Some(keyframe) if goal < now || keyframe.time > now => {
                for (&pane, (game, record)) in lab.panes().iter().zip(&keyframe.panes) {
                    panes::change(world, pane, |world| {
                        game.restore(world);
                        world.insert_resource(record.clone());
                        let mut game = world.resource_mut::<GameState>();
                        // Its speed may have been changed since.
                        if game.rules.collisions == Collisions::Exact {
                            game.set_speed(lab.game.rules.speed);
                        }
                    });
                }
            }
            // Seeking to 0 always restarts, since a game can end at time 0 and so have no earlier time.
            None if goal < now || goal == 0.0 => Beginning::of(lab)?.restore(world)?,
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Timeline>()
        .add_observer(|_: On<GameStarted>, mut timeline: ResMut<Timeline>| *timeline = default())
        .add_systems(
            Update,
            (advance_seek, take_note)
                .chain()
                .run_if(|lab: Res<LabSetup>| !lab.is_joined)
                .in_set(LabSystems::Follow),
        );
}

/// A command that starts a seek to `time`. A large game may take many frames to get there.
pub fn seek(time: f64) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.resource_mut::<Playback>().forget_ticks();
        let jumped = world.resource_scope(|world, mut timeline: Mut<Timeline>| {
            timeline.goal = (time > 0.0).then_some(time);
            timeline.jump_towards(world, time)
        });
        jumped.unwrap_or_else(|error| fail(world, error));
    }
}

fn take_note(world: &mut World) {
    world.resource_scope(|world, mut timeline: Mut<Timeline>| timeline.note(world));
}

fn advance_seek(world: &mut World) {
    let Some(goal) = world.resource::<Timeline>().goal else {
        return;
    };
    let (start, panes) = (Instant::now(), world.resource::<LabSetup>().panes());
    let mut has_arrived = false;
    while !has_arrived && start.elapsed() < BUDGET {
        let mut play = |&pane| play_slice(world, pane, Goal::Time(goal));
        has_arrived = match panes.iter().map(&mut play).collect::<Result<Vec<_>, _>>() {
            Ok(slices) => slices.iter().all(|slice| slice.has_arrived),
            Err(error) => {
                fail(world, error);
                true
            }
        };
    }
    world.resource_mut::<Timeline>().goal.take_if(|_| has_arrived);
    // The meals on the way were not seen, so none is shown as if it had just happened.
    for &pane in panes {
        panes::change(world, pane, |world| world.resource_mut::<Record>().traces.clear());
    }
}
