//! Plays an eater game in any world that has its [`plugin`]: the app's, or one of its own.

use std::{fmt, sync::Arc};

use bevy::{math::BVec2, prelude::*};

use super::{Body, Collisions, Error, MealRule, Rules, Scene, Team};
use crate::physics::{
    self, BodyId, BroadPhase, Clock, Contact, Detection, Encounter, Laws, Mass, Meal,
    PhysicsPlugin, Position, Radius, Snapshot, Velocity,
};

/// What a body of the simulation is. Giants and dots follow the same laws, so there is one kind.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A body that eats, or is eaten by, any other.
    Dot,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The team of the last body left, or none if the time ran out first.
    pub winner: Option<Team>,
    /// The time of the last meal, or the time limit.
    pub seconds: f64,
    /// The last body left.
    pub winner_id: Option<BodyId>,
    /// The time from which the winner stayed the heaviest. At equal mass, the lower id counts as heavier.
    pub decided_seconds: Option<f64>,
}

impl Outcome {
    /// An outcome with only the winning team and the time.
    pub(crate) fn new(winner: Option<Team>, seconds: f64) -> Self {
        Self { winner, seconds, winner_id: None, decided_seconds: None }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.winner {
            Some(team) => write!(formatter, "{team} wins after {:.3} game seconds", self.seconds),
            None => write!(formatter, "undecided after {} game seconds", self.seconds),
        }
    }
}

/// The body that would eat any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leader {
    pub id: BodyId,
    pub mass: f64,
    /// The game time at which it took the lead.
    pub since: f64,
}

impl Leader {
    /// The leader after body `id` reaches `mass`. Masses only grow and the leader is never eaten, so only
    /// eaters need be checked.
    pub fn after(self, id: BodyId, mass: f64, time: f64) -> Self {
        if id == self.id {
            Self { mass, ..self }
        } else if (mass, self.id) > (self.mass, id) {
            Self { id, mass, since: time }
        } else {
            self
        }
    }
}

/// All that there is to a game besides its bodies.
#[derive(Resource, Clone)]
pub(crate) struct GameState {
    pub rules: Rules,
    /// Teams by id, up to the last body that is not white.
    teams: Arc<[Team]>,
    ticks: u64,
    /// The game time up to which every contact has been played.
    pub time: f64,
    pub bodies_left: usize,
    pub leader: Leader,
    pub outcome: Option<Outcome>,
    /// Nothing moves or touches, so nothing more will happen.
    is_settled: bool,
}

impl GameState {
    pub fn team(&self, id: BodyId) -> &Team {
        self.teams.get(id.0 as usize).unwrap_or(&Team::White)
    }

    fn tick_end(&self) -> f64 {
        (self.ticks + 1) as f64 * self.rules.speed / 60.0
    }

    fn declare_winner(&mut self, seconds: f64) {
        let Leader { id, since, .. } = self.leader;
        let winner = Some(self.team(id).clone());
        self.outcome =
            Some(Outcome { winner, seconds, winner_id: Some(id), decided_seconds: Some(since) });
    }

    /// The game time to show, which stops at the last meal.
    #[cfg(feature = "gui")]
    pub fn seconds(&self) -> f64 {
        self.outcome.as_ref().map_or(self.time, |outcome| outcome.seconds)
    }

    /// Changes the length of future ticks. That does not affect an exact game's result.
    pub fn set_speed(&mut self, speed: f64) {
        self.rules.speed = speed;
        self.ticks = (self.time * 60.0 / speed) as u64;
    }
}

/// A copy of a game, from which it continues bit-identically.
#[derive(Clone)]
pub(crate) struct SavedGame {
    bodies: Snapshot<Kind>,
    state: GameState,
}

impl SavedGame {
    pub fn take(world: &World) -> Self {
        Self { bodies: Snapshot::take(world), state: world.resource::<GameState>().clone() }
    }

    pub fn restore(&self, world: &mut World) {
        self.bodies.restore(world);
        world.insert_resource(self.state.clone());
    }
}

/// A world with no app around it. Its owner must call [`physics::end_frame`] as it plays.
pub(crate) fn new_world() -> World {
    std::mem::take(App::empty().add_plugins(plugin).world_mut())
}

/// The laws given here are a placeholder: each game sets its own as it starts.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(PhysicsPlugin::manual(laws(&Rules::default())));
}

pub(crate) fn laws(rules: &Rules) -> Laws<Kind> {
    let laws = Laws::new(|_, _| Encounter::Meal)
        .with_walls(rules.arena, |_| BVec2::TRUE)
        // The rules have limits of their own on speed and size.
        .with_bounce_limit(f64::INFINITY)
        .with_growth(rules.growth, rules.absorb)
        .with_detection(match rules.collisions {
            Collisions::Exact => Detection::Swept,
            Collisions::Frames => Detection::Sampled,
        });
    match rules.meal {
        MealRule::Keep => laws,
        MealRule::Momentum => laws.with_momentum(),
    }
}

/// Replaces the game in `world`. If a rule or a body is past its limit, nothing changes.
pub(crate) fn start(
    world: &mut World,
    rules: &Rules,
    laws: Laws<Kind>,
    scene: &Scene,
) -> Result<(), Error> {
    rules.validate()?;
    scene.validate(rules.arena)?;
    let bodies = scene.bodies();
    physics::reset(world, laws);
    world.spawn_batch(bodies.iter().enumerate().map(|(id, body)| {
        let size = (Mass(body.mass), Radius(rules.growth.radius(body.mass)));
        (BodyId(id as u32), Kind::Dot, Position(body.position), Velocity(body.velocity), size)
    }));
    let coloured =
        bodies.iter().rposition(|body| body.team != Team::White).map_or(0, |last| last + 1);
    let first = Leader { id: BodyId(0), mass: bodies[0].mass, since: 0.0 };
    let leader = bodies
        .iter()
        .zip(0..)
        .fold(first, |leader, (body, id)| leader.after(BodyId(id), body.mass, 0.0));
    world.insert_resource(GameState {
        rules: rules.clone(),
        teams: bodies[..coloured].iter().map(|body| body.team.clone()).collect(),
        ticks: 0,
        time: 0.0,
        bodies_left: bodies.len(),
        leader,
        outcome: None,
        is_settled: false,
    });
    if bodies.len() == 1 {
        world.resource_mut::<GameState>().declare_winner(0.0);
    }
    Ok(())
}

/// Plays a slice of the present tick. True if that completes the tick, or the game.
pub(crate) fn towards_tick(world: &mut World, on_meal: impl FnMut(Meal)) -> Result<bool, Error> {
    let tick_end = world.resource::<GameState>().tick_end();
    let is_complete = towards(world, tick_end, on_meal)?;
    world.resource_mut::<GameState>().ticks += u64::from(is_complete);
    Ok(is_complete)
}

/// Plays a slice, no further than `time`. True once every meal up to then has been played.
///
/// An exact game ignores tick boundaries here, so the cost depends on its events and not on its tick count.
pub(crate) fn towards_time(
    world: &mut World,
    time: f64,
    on_meal: impl FnMut(Meal),
) -> Result<bool, Error> {
    let state = world.resource::<GameState>();
    if state.rules.collisions == Collisions::Exact || state.is_settled || state.outcome.is_some() {
        let has_arrived = towards(world, time, on_meal)?;
        let mut state = world.resource_mut::<GameState>();
        let speed = state.rules.speed;
        state.set_speed(speed);
        return Ok(has_arrived);
    }
    // `Frames` tests for overlaps only at a tick's end, so stopping mid-tick would add a test.
    if state.tick_end().min(state.rules.time_limit) > time {
        return Ok(true);
    }
    towards_tick(world, on_meal)?;
    Ok(world.resource::<GameState>().outcome.is_some())
}

/// Plays a slice of the game, as long as its rules allow.
pub(crate) fn towards_end(world: &mut World, on_meal: impl FnMut(Meal)) -> Result<(), Error> {
    let state = world.resource::<GameState>();
    if state.rules.collisions == Collisions::Exact || state.is_settled {
        towards(world, f64::INFINITY, on_meal).map(drop)
    } else {
        towards_tick(world, on_meal).map(drop)
    }
}

/// Plays one slice, no further than `goal`. True if it got there, or the game is over.
fn towards(world: &mut World, goal: f64, mut on_meal: impl FnMut(Meal)) -> Result<bool, Error> {
    let state = world.resource::<GameState>();
    if state.outcome.is_some() {
        return Ok(true);
    }
    let (time_limit, mut leader) = (state.rules.time_limit, state.leader);
    let mut unread = world.resource::<Messages<Contact<Kind>>>().get_cursor_current();
    let has_arrived = physics::step_slice(world, goal.min(time_limit)).map_err(Error::from_step)?;

    let bodies_before = world.resource::<BroadPhase>().bodies();
    let mut bodies_left = bodies_before;
    let time = world.resource::<Clock>().now();
    let mut last_meal = time;
    for meal in unread.read(world.resource()).filter_map(|contact| contact.meal) {
        bodies_left -= 1;
        last_meal = meal.time;
        leader = leader.after(meal.eater, meal.mass, meal.time);
        on_meal(meal);
    }
    let is_settled =
        has_arrived && bodies_left == bodies_before && physics::is_still::<Kind>(world);
    let mut state = world.resource_mut::<GameState>();
    state.is_settled = is_settled;
    (state.time, state.bodies_left, state.leader) = (time, bodies_left, leader);
    if bodies_left == 1 {
        state.declare_winner(last_meal);
    } else if has_arrived && time == time_limit {
        state.outcome = Some(Outcome::new(None, time));
    }
    Ok(has_arrived || bodies_left == 1)
}

/// The bodies left, in no particular order.
pub(crate) fn bodies(world: &World) -> Vec<(BodyId, Body)> {
    let state = world.resource::<GameState>();
    let mut bodies = Vec::with_capacity(state.bodies_left);
    if let Some(mut query) =
        world.try_query_filtered::<(&BodyId, &Position, &Velocity, &Mass), With<Kind>>()
    {
        bodies.extend(query.iter(world).map(|(&id, position, velocity, mass)| {
            let team = state.team(id).clone();
            (id, Body { position: position.0, velocity: velocity.0, mass: mass.0, team })
        }));
    }
    bodies
}

/// The bodies left, by id, where they are at `time`. No meal may lie between then and the game's time.
pub(crate) fn bodies_at(
    In(time): In<f64>,
    state: Res<GameState>,
    courses: physics::Courses<Kind>,
    bodies: Query<(Entity, &BodyId, &Mass)>,
) -> Vec<(BodyId, Body)> {
    let at_time = |(entity, &id, &Mass(mass))| {
        let course = courses.get_or_foresee(entity)?;
        let (position, velocity) = (course.position_at(time), course.velocity_at(time));
        Some((id, Body { position, velocity, mass, team: state.team(id).clone() }))
    };
    let mut bodies: Vec<_> = bodies.iter().filter_map(at_time).collect();
    bodies.sort_unstable_by_key(|&(id, _)| id);
    bodies
}
