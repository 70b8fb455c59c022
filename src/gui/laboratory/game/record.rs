//! What is remembered of a game on screen: its log's hash, its latest meals, its leaders and its teams.

use std::collections::{BTreeMap, VecDeque};

use bevy::{math::DVec2, platform::collections::HashMap, prelude::*};

use crate::{
    eater::{
        Scene, Team,
        files::eat_log,
        hash::Fnv1a,
        play::{GameState, Leader},
    },
    physics::{BodyId, Meal, NearMiss},
};

const MAX_TRACES: usize = 400;
const MAX_SAMPLES: usize = 160;
pub const MAX_TEAMS_CHARTED: usize = 6;

/// A meal or a missed contact, which is marked for a moment.
#[derive(Clone)]
pub struct Trace {
    pub at: DVec2,
    /// None for a miss.
    pub meal: Option<Meal>,
    /// In seconds of play on screen.
    pub age: f32,
}

/// The heaviest teams at one time, heaviest first.
#[derive(Clone)]
pub struct Sample {
    pub time: f64,
    pub masses: Vec<(Team, f64)>,
}

#[derive(Clone, Default)]
struct TeamTotal {
    bodies: usize,
    mass: f64,
}

/// A resource in its game's world. Its size is bounded by the bodies left, not by the meals played.
#[derive(Resource, Clone)]
pub struct Record {
    pub hash: Fnv1a,
    pub misses: u64,
    pub traces: VecDeque<Trace>,
    pub meals_by: HashMap<BodyId, u32>,
    /// Each body that has led, in turn.
    pub leaders: Vec<Leader>,
    pub samples: Vec<Sample>,
    sample_interval: f64,
    teams: BTreeMap<Team, TeamTotal>,
}

impl Record {
    pub fn new(scene: &Scene, game: &GameState) -> Self {
        let mut teams = BTreeMap::<_, TeamTotal>::new();
        for body in scene.bodies() {
            let total = teams.entry(body.team.clone()).or_default();
            (total.bodies, total.mass) = (total.bodies + 1, total.mass + body.mass);
        }
        let mut record = Self {
            hash: Fnv1a::of(&eat_log::header()),
            misses: 0,
            traces: VecDeque::new(),
            meals_by: HashMap::new(),
            leaders: vec![game.leader],
            samples: Vec::new(),
            sample_interval: 0.05,
            teams,
        };
        record.sample(0.0);
        record
    }

    /// Notes what happened in the slice that `game` has just played.
    pub fn add(&mut self, game: &GameState, meals: &[Meal], misses: &[NearMiss]) {
        if !meals.is_empty() {
            self.hash.add(&eat_log::lines(meals));
        }
        meals.iter().for_each(|meal| self.add_meal(game, meal));
        self.misses += misses.len() as u64;
        let meals = meals.iter().map(|&meal| Trace { at: meal.at, meal: Some(meal), age: 0.0 });
        let misses = misses.iter().map(|miss| Trace { at: miss.at, meal: None, age: 0.0 });
        self.traces.extend(meals.take(MAX_TRACES).chain(misses.take(MAX_TRACES)));
        self.traces.drain(..self.traces.len().saturating_sub(MAX_TRACES));
        let is_due =
            self.samples.last().is_none_or(|last| game.time >= last.time + self.sample_interval);
        if is_due || game.outcome.is_some() {
            self.sample(game.seconds());
        }
    }

    fn add_meal(&mut self, game: &GameState, meal: &Meal) {
        *self.meals_by.entry(meal.eater).or_default() += 1;
        self.meals_by.remove(&meal.eaten);
        if let Some(last) = self.leaders.pop() {
            let next = last.after(meal.eater, meal.mass, meal.time);
            // A lead that lasted no time at all is not worth a mark.
            self.leaders
                .extend((next.since > last.since).then_some(last).into_iter().chain([next]));
        }
        if let Some(total) = self.teams.get_mut(game.team(meal.eater)) {
            total.mass += game.rules.absorb * meal.eaten_mass;
        }
        let loser = game.team(meal.eaten);
        match self.teams.get_mut(loser).filter(|total| total.bodies > 1) {
            Some(total) => {
                (total.bodies, total.mass) = (total.bodies - 1, total.mass - meal.eaten_mass)
            }
            None => drop(self.teams.remove(loser)),
        }
    }

    /// A full record is thinned by half, so a long game takes no more room.
    fn sample(&mut self, time: f64) {
        if self.samples.len() == MAX_SAMPLES {
            self.sample_interval *= 2.0;
            self.samples = self.samples.drain(..).step_by(2).collect();
        }
        let mut teams: Vec<_> = self.teams.iter().collect();
        teams.sort_by(|a, b| b.1.mass.total_cmp(&a.1.mass));
        let heaviest = teams.into_iter().take(MAX_TEAMS_CHARTED);
        let masses = heaviest.map(|(team, total)| (team.clone(), total.mass)).collect();
        self.samples.push(Sample { time, masses });
    }
}
