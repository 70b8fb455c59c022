//! The games on screen: what is remembered of them, and playing them at the screen's pace.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use bevy::{
    math::DVec2,
    platform::{collections::HashMap, time::Instant},
    prelude::*,
    window::WindowOccluded,
};

use super::{Lab, is_open};
use crate::{
    eater::{
        Collisions, Error, Game, Team,
        experiment::Setup,
        files::eat_log::{self, LogHash},
    },
    gui::{
        Frame,
        audio::{Sound, Speaker},
        notice::Notice,
        theme::Rebuild,
    },
    physics::{BodyId, Detection, Laws, Meal, NearMiss},
};

/// The part of a frame that ticks may take. Past it game time slows, and the controls stay quick.
const BUDGET: Duration = Duration::from_millis(9);
const MAX_TRACES: usize = 400;
/// How long a single step counts for in the life of a trace.
const STEP_SECONDS: f32 = 0.15;
const MAX_SAMPLES: usize = 160;

/// A meal or a missed contact, which is marked for a moment.
pub struct Trace {
    pub at: DVec2,
    /// Who ate; none for a miss.
    pub eater: Option<BodyId>,
    /// In seconds of play on screen.
    pub age: f32,
}

pub struct Watched {
    pub game: Game,
    pub hash: LogHash,
    pub(super) setup: Setup,
    pub misses: u64,
    pub traces: VecDeque<Trace>,
    pub(super) meals_by: HashMap<BodyId, u32>,
    /// Each team's mass now, and at the `sample_times`.
    pub(super) masses: BTreeMap<Team, (f64, Vec<f64>)>,
    pub(super) sample_times: Vec<f64>,
    sample_interval: f64,
    has_ticked: bool,
}

impl Watched {
    pub(super) fn new(setup: &Setup) -> Result<Self, Error> {
        const MAX_TEAMS_CHARTED: usize = 6;
        let scene = setup.starting_scene()?;
        let mut game = Game::new(&setup.rules, &scene)?;
        if setup.rules.collisions == Collisions::Frames {
            game.world_mut().resource_mut::<Laws>().detection = Detection::SampledWithMisses;
        }
        let mut masses = BTreeMap::<_, (f64, _)>::new();
        for body in scene.bodies() {
            if masses.len() < MAX_TEAMS_CHARTED || masses.contains_key(&body.team) {
                masses.entry(body.team.clone()).or_default().0 += body.mass;
            }
        }
        let mut watched = Self {
            game,
            hash: LogHash::default(),
            setup: setup.clone(),
            misses: 0,
            traces: VecDeque::new(),
            meals_by: HashMap::new(),
            masses,
            sample_times: Vec::new(),
            sample_interval: 0.05,
            has_ticked: false,
        };
        watched.sample();
        Ok(watched)
    }

    /// Plays a piece of the present tick, and leaves its meals in `meals`.
    fn play_on(&mut self, meals: &mut Vec<Meal>) -> Result<(), Error> {
        meals.clear();
        let was_over = self.game.outcome().is_some();
        self.has_ticked = self.game.play_towards_tick(|meal| meals.push(meal))?;
        for &meal in meals.iter() {
            self.hash.add(eat_log::line(meal));
            *self.meals_by.entry(meal.eater).or_default() += 1;
            for (id, change) in [
                (meal.eater, self.setup.rules.absorb * meal.eaten_mass),
                (meal.eaten, -meal.eaten_mass),
            ] {
                if let Some((mass, _)) = self.masses.get_mut(self.game.team(id)) {
                    *mass += change;
                }
            }
            self.traces.push_back(Trace { at: meal.at, eater: Some(meal.eater), age: 0.0 });
        }
        for miss in self.game.world_mut().resource_mut::<Messages<NearMiss>>().drain() {
            self.misses += 1;
            self.traces.push_back(Trace { at: miss.at, eater: None, age: 0.0 });
        }
        self.traces.drain(..self.traces.len().saturating_sub(MAX_TRACES));
        let is_due = self
            .sample_times
            .last()
            .is_none_or(|last| self.game.time() >= last + self.sample_interval);
        if !was_over && (is_due || self.game.outcome().is_some()) {
            self.sample();
        }
        Ok(())
    }

    /// Notes each team's mass. A full record is thinned by half, so a long game takes no more room.
    fn sample(&mut self) {
        if self.sample_times.len() == MAX_SAMPLES {
            self.sample_interval *= 2.0;
            for samples in
                self.masses.values_mut().map(|(_, samples)| samples).chain([&mut self.sample_times])
            {
                *samples = samples.iter().copied().step_by(2).collect();
            }
        }
        self.sample_times.push(self.seconds());
        self.masses.values_mut().for_each(|(mass, samples)| samples.push(mass.max(0.0)));
    }

    /// The game time to show, which stops at the last meal.
    pub(super) fn seconds(&self) -> f64 {
        self.game.outcome().map_or(self.game.time(), |outcome| outcome.seconds)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Frame::Advance).run_if(is_open));
}

fn play(
    time: Res<Time<Real>>,
    mut lab: ResMut<Lab>,
    speaker: Res<Speaker>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut is_hidden: Local<bool>,
    mut meals: Local<Vec<Meal>>,
    mut notices: MessageWriter<Notice>,
    mut rebuilds: MessageWriter<Rebuild>,
) {
    let lab = &mut *lab;
    *is_hidden = occlusion.read().last().map_or(*is_hidden, |change| change.occluded);
    let passed = if lab.is_paused || *is_hidden { 0.0 } else { time.delta_secs() };
    // Single steps age the traces too, or they would pile up for as long as one went on stepping.
    let is_stepping = lab.is_paused && lab.ticks_owed >= 1.0;
    for trace in lab.watched.iter_mut().flat_map(|watched| &mut watched.traces) {
        trace.age += if is_stepping { STEP_SECONDS } else { passed };
    }
    // A stall is not made up for.
    lab.ticks_owed += 60.0 * f64::from(passed.min(0.1));

    let (start, owed_before) = (Instant::now(), lab.ticks_owed);
    let mut sound = None;
    for pieces in 0.. {
        // Another piece is played only if, at the pace of those so far, it would fit.
        let would_overrun = pieces > 0 && start.elapsed() * (pieces + 1) > BUDGET * pieces;
        if lab.ticks_owed < 1.0 || lab.is_over() || would_overrun {
            break;
        }
        for (pane, watched) in
            lab.watched.iter_mut().enumerate().filter(|(_, watched)| !watched.has_ticked)
        {
            let was_over = watched.game.outcome().is_some();
            if let Err(error) = watched.play_on(&mut meals) {
                notices.write(Notice::Problem(error.to_string()));
                rebuilds.write_default();
                (lab.is_paused, lab.ticks_owed) = (true, 0.0);
                return;
            }
            sound = meals.last().map(|meal| Sound::Gulp { mass: meal.mass }).or(sound);
            if let (false, Some(outcome)) = (was_over, watched.game.outcome()) {
                lab.series.note_watched(pane, &watched.setup, outcome);
                speaker.play(Sound::Winner);
                rebuilds.write_default();
            }
        }
        if lab.watched.iter().all(|watched| watched.has_ticked) {
            lab.watched.iter_mut().for_each(|watched| watched.has_ticked = false);
            lab.ticks_owed -= 1.0;
        }
    }
    // In a large crowd the meals would be one long drone.
    if let Some(sound) = sound.filter(|_| lab.watched[0].game.bodies_left() < 1000) {
        speaker.play(sound);
    }

    let played = (owed_before - lab.ticks_owed) as f32;
    let dropped = lab.ticks_owed.floor() as f32 + 60.0 * (passed - 0.1).max(0.0);
    if !lab.is_paused {
        lab.ticks_owed = lab.ticks_owed.fract();
        let kept = if dropped == 0.0 || lab.is_over() { 1.0 } else { played / (played + dropped) };
        lab.pace += (kept - lab.pace) * (1.5 * passed).min(0.2);
    }
}
