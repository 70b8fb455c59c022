//! What is remembered of a game on screen: its log's hash, its latest meals, and its teams' masses.

use std::collections::{BTreeMap, VecDeque};

use bevy::{math::DVec2, platform::collections::HashMap, prelude::*};

use crate::{
    eater::{Scene, Team, files::eat_log, hash::Fnv1a, play::GameState},
    physics::{BodyId, Meal, NearMiss},
};

const MAX_TRACES: usize = 400;
const MAX_SAMPLES: usize = 160;
const MAX_TEAMS_CHARTED: usize = 6;

/// A meal or a missed contact, which is marked for a moment.
pub struct Trace {
    pub at: DVec2,
    /// Who ate; none for a miss.
    pub eater: Option<BodyId>,
    /// In seconds of play on screen.
    pub age: f32,
}

#[derive(Default)]
pub struct TeamMass {
    now: f64,
    /// At each of the record's `sample_times`.
    pub samples: Vec<f64>,
}

/// It is kept in the world of the game that it is of.
#[derive(Resource)]
pub struct Record {
    pub hash: Fnv1a,
    pub misses: u64,
    pub traces: VecDeque<Trace>,
    pub meals_by: HashMap<BodyId, u32>,
    pub masses: BTreeMap<Team, TeamMass>,
    pub sample_times: Vec<f64>,
    sample_interval: f64,
}

impl Record {
    pub fn new(scene: &Scene) -> Self {
        let mut masses = BTreeMap::<_, TeamMass>::new();
        for body in scene.bodies() {
            if masses.len() < MAX_TEAMS_CHARTED || masses.contains_key(&body.team) {
                masses.entry(body.team.clone()).or_default().now += body.mass;
            }
        }
        let mut record = Self {
            hash: Fnv1a::of(&eat_log::header()),
            misses: 0,
            traces: VecDeque::new(),
            meals_by: HashMap::new(),
            masses,
            sample_times: Vec::new(),
            sample_interval: 0.05,
        };
        record.sample(0.0);
        record
    }

    /// Notes what happened in the slice that `game` has just played.
    pub fn add(&mut self, game: &GameState, meals: &[Meal], misses: &[NearMiss]) {
        self.hash.add(&eat_log::lines(meals));
        for meal in meals {
            *self.meals_by.entry(meal.eater).or_default() += 1;
            for (id, change) in
                [(meal.eater, game.rules.absorb * meal.eaten_mass), (meal.eaten, -meal.eaten_mass)]
            {
                if let Some(mass) = self.masses.get_mut(game.team(id)) {
                    mass.now += change;
                }
            }
            self.traces.push_back(Trace { at: meal.at, eater: Some(meal.eater), age: 0.0 });
        }
        self.misses += misses.len() as u64;
        self.traces.extend(misses.iter().map(|miss| Trace { at: miss.at, eater: None, age: 0.0 }));
        self.traces.drain(..self.traces.len().saturating_sub(MAX_TRACES));
        let is_due =
            self.sample_times.last().is_none_or(|last| game.time >= last + self.sample_interval);
        if is_due || game.outcome.is_some() {
            self.sample(game.seconds());
        }
    }

    /// Notes each team's mass. A full record is thinned by half, so a long game takes no more room.
    fn sample(&mut self, time: f64) {
        if self.sample_times.len() == MAX_SAMPLES {
            self.sample_interval *= 2.0;
            let teams = self.masses.values_mut().map(|mass| &mut mass.samples);
            for samples in teams.chain([&mut self.sample_times]) {
                *samples = samples.iter().copied().step_by(2).collect();
            }
        }
        self.sample_times.push(time);
        self.masses.values_mut().for_each(|mass| mass.samples.push(mass.now.max(0.0)));
    }
}
