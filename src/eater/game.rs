//! One game on a world of its own, from its first tick to its outcome.

use std::fmt;

use bevy::{math::BVec2, prelude::*};

use super::{Body, Collisions, Error, Rules, Scene, Team};
use crate::physics::{
    self, BodyId, Clock, Detection, Encounter, Kind, Laws, Mass, Meal, Position, Radius,
    Unfinished, Velocity,
};

/// How far a typical body goes in one slice of an exact tick, in gaps between neighbours.
/// Further makes more candidate pairs, and less far makes more trees.
const SLICE_IN_GAPS: f64 = 0.45;

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The team of the last body left, or none if the time ran out first.
    pub winner: Option<Team>,
    /// The time of the last meal, or the time limit.
    pub seconds: f64,
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.winner {
            Some(team) => write!(formatter, "{team} wins after {:.3} game seconds", self.seconds),
            None => write!(formatter, "undecided after {} game seconds", self.seconds),
        }
    }
}

/// A game of the eater simulation. Games share nothing, so any number can run at once.
pub struct Game {
    world: World,
    schedule: Schedule,
    rules: Rules,
    /// Teams by id, up to the last body that is not white.
    teams: Vec<Team>,
    /// The bodies' mean speed on one axis.
    pace: f64,
    ticks: u64,
    /// The game time up to which every contact has been played.
    time: f64,
    /// Where the next slice must stop, after one that held too many contacts.
    retry_until: Option<f64>,
    bodies_left: usize,
    outcome: Option<Outcome>,
}

impl Game {
    /// Sets up a game. Fails if a rule or a body is past its limit.
    pub fn new(rules: &Rules, scene: &Scene) -> Result<Self, Error> {
        let mut game = Self {
            world: World::new(),
            schedule: physics::schedule(),
            rules: Rules::default(),
            teams: Vec::new(),
            pace: 0.0,
            ticks: 0,
            time: 0.0,
            retry_until: None,
            bodies_left: 0,
            outcome: None,
        };
        game.restart(rules, scene)?;
        Ok(game)
    }

    /// Starts another game in this one's buffers, which is much quicker than [`Game::new`].
    pub fn restart(&mut self, rules: &Rules, scene: &Scene) -> Result<(), Error> {
        rules.validate()?;
        scene.validate(rules.arena)?;
        let bodies = scene.bodies();
        physics::reset(&mut self.world, laws(rules));
        self.world.spawn_batch(bodies.iter().enumerate().map(|(id, body)| {
            let size = (Mass(body.mass), Radius(rules.growth.radius(body.mass)));
            (BodyId(id as u32), Kind::Dot, Position(body.position), Velocity(body.velocity), size)
        }));

        let coloured =
            bodies.iter().rposition(|body| body.team != Team::White).map_or(0, |last| last + 1);
        self.teams = bodies[..coloured].iter().map(|body| body.team.clone()).collect();
        let paces = bodies.iter().map(|body| body.velocity.abs().element_sum() / 2.0);
        self.pace = paces.sum::<f64>() / bodies.len() as f64;
        self.rules = rules.clone();
        (self.ticks, self.time, self.retry_until) = (0, 0.0, None);
        self.bodies_left = bodies.len();
        self.outcome = None;
        self.end_if_alone(0.0);
        Ok(())
    }

    /// Plays one tick at the rules' speed, and reports its meals in order.
    pub fn tick(&mut self, mut on_meal: impl FnMut(Meal)) -> Result<(), Error> {
        while !self.play_towards_tick(&mut on_meal)? {}
        Ok(())
    }

    /// Plays to the end. An exact game takes ticks of whatever length is quickest.
    pub fn finish(&mut self, mut on_meal: impl FnMut(Meal)) -> Result<Outcome, Error> {
        loop {
            if let Some(outcome) = &self.outcome {
                return Ok(outcome.clone());
            }
            self.play_towards_end(&mut on_meal)?;
        }
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The game seconds played so far.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// How many bodies have not been eaten.
    pub fn bodies_left(&self) -> usize {
        self.bodies_left
    }

    /// The bodies left, in no particular order.
    pub fn bodies(&self) -> Vec<(BodyId, Body)> {
        let mut bodies = Vec::with_capacity(self.bodies_left);
        if let Some(mut query) = self.world.try_query::<(&BodyId, &Position, &Velocity, &Mass)>() {
            bodies.extend(query.iter(&self.world).map(|(&id, position, velocity, mass)| {
                let team = self.team(id).clone();
                (id, Body { position: position.0, velocity: velocity.0, mass: mass.0, team })
            }));
        }
        bodies
    }

    pub(crate) fn team(&self, id: BodyId) -> &Team {
        self.teams.get(id.0 as usize).unwrap_or(&Team::White)
    }

    /// For views, which read the bodies and the tree where they are.
    #[cfg(feature = "gui")]
    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    #[cfg(feature = "gui")]
    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Changes the length of the ticks to come. An exact game is none the wiser.
    #[cfg(feature = "gui")]
    pub(crate) fn set_speed(&mut self, speed: f64) {
        self.rules.speed = speed;
        self.ticks = (self.time * 60.0 / speed) as u64;
    }

    /// Plays a bounded piece of the present tick. True if that completes the tick, or the game.
    pub(crate) fn play_towards_tick(&mut self, on_meal: impl FnMut(Meal)) -> Result<bool, Error> {
        let tick_end = (self.ticks + 1) as f64 * self.rules.speed / 60.0;
        let complete = self.play_slice(tick_end.max(self.time), on_meal)?;
        self.ticks += u64::from(complete);
        Ok(complete)
    }

    /// Plays a bounded piece of the game, as long as its rules allow.
    pub(crate) fn play_towards_end(&mut self, on_meal: impl FnMut(Meal)) -> Result<(), Error> {
        match self.rules.collisions {
            Collisions::Exact => self.play_slice(f64::INFINITY, on_meal).map(drop),
            Collisions::Frames => self.play_towards_tick(on_meal).map(drop),
        }
    }

    /// Runs the schedule once, no further than `goal`. True if it got there, or the game is over.
    fn play_slice(&mut self, goal: f64, mut on_meal: impl FnMut(Meal)) -> Result<bool, Error> {
        if self.outcome.is_some() {
            return Ok(true);
        }
        let goal = goal.min(self.rules.time_limit);
        let end = self.retry_until.take().unwrap_or(self.time + self.longest_slice()).min(goal);
        *self.world.resource_mut::<Clock>() = Clock::spanning(self.time, end);
        self.schedule.run(&mut self.world);

        let mut last_meal = self.time;
        for meal in self.world.resource_mut::<Messages<Meal>>().drain() {
            self.bodies_left -= 1;
            last_meal = meal.time;
            on_meal(meal);
        }
        let unfinished = self.world.resource::<Clock>().unfinished;
        match unfinished {
            None => self.time = end,
            Some(Unfinished::ResumeAt(time)) => self.time = time,
            Some(Unfinished::RetryUntil(time)) if time < end => {
                self.retry_until = Some(time.max(self.time))
            }
            Some(Unfinished::RetryUntil(time)) => return Err(Error::TooCrowded { time }),
        }
        self.end_if_alone(last_meal);
        let arrived = unfinished.is_none() && end == goal;
        if arrived && end == self.rules.time_limit {
            self.outcome.get_or_insert(Outcome { winner: None, seconds: end });
        }
        Ok(arrived || self.outcome.is_some())
    }

    fn longest_slice(&self) -> f64 {
        match self.rules.collisions {
            Collisions::Exact => {
                let gap = (self.rules.arena.element_product() / self.bodies_left as f64).sqrt();
                SLICE_IN_GAPS * gap / self.pace
            }
            // A look in mid-tick would be a look that this method does not take.
            Collisions::Frames => f64::INFINITY,
        }
    }

    fn end_if_alone(&mut self, seconds: f64) {
        if self.bodies_left == 1 {
            let winner = self.bodies().pop().map(|(_, body)| body.team);
            self.outcome = Some(Outcome { winner, seconds });
        }
    }
}

fn laws(rules: &Rules) -> Laws {
    Laws {
        arena: rules.arena,
        bounces: |_| BVec2::TRUE,
        fits_inside: true,
        encounter: |_, _| Encounter::Meal,
        detection: match rules.collisions {
            Collisions::Exact => Detection::Swept,
            Collisions::Frames => Detection::Sampled,
        },
        growth: rules.growth,
        absorb: rules.absorb,
        max_mass: |_| f64::INFINITY,
    }
}
