//! Plays an eater game in any world that has the [`PhysicsPlugin`]: the app's, or one of its own.

use std::{fmt, sync::Arc};

use bevy::{math::BVec2, prelude::*};

use super::{Body, Collisions, Error, Rules, Scene, Team};
use crate::physics::{
    self, BodyId, BroadPhase, Clock, Contact, Detection, Encounter, Kind, Laws, Mass, Meal,
    PhysicsPlugin, Position, Radius, Snapshot, Velocity,
};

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
    pub outcome: Option<Outcome>,
}

impl GameState {
    pub fn team(&self, id: BodyId) -> &Team {
        self.teams.get(id.0 as usize).unwrap_or(&Team::White)
    }

    /// The game time to show, which stops at the last meal.
    #[cfg(feature = "gui")]
    pub fn seconds(&self) -> f64 {
        self.outcome.as_ref().map_or(self.time, |outcome| outcome.seconds)
    }

    /// Changes the length of the ticks to come. An exact game is none the wiser.
    #[cfg(feature = "gui")]
    pub fn set_speed(&mut self, speed: f64) {
        self.rules.speed = speed;
        self.ticks = (self.time * 60.0 / speed) as u64;
    }
}

/// A copy of a game, from which it goes on with the same bits.
#[derive(Clone)]
pub(crate) struct SavedGame {
    bodies: Snapshot,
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
    let mut app = App::empty();
    app.add_plugins(PhysicsPlugin::manual(laws(&Rules::default())));
    std::mem::take(app.world_mut())
}

pub(crate) fn laws(rules: &Rules) -> Laws {
    Laws::new(|_, _| Encounter::Meal)
        .with_walls(rules.arena, |_| BVec2::TRUE)
        .with_growth(rules.growth, rules.absorb)
        .with_detection(match rules.collisions {
            Collisions::Exact => Detection::Swept,
            Collisions::Frames => Detection::Sampled,
        })
}

/// Replaces the game in `world`. If a rule or a body is past its limit, nothing changes.
pub(crate) fn start(
    world: &mut World,
    rules: &Rules,
    laws: Laws,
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
    world.insert_resource(GameState {
        rules: rules.clone(),
        teams: bodies[..coloured].iter().map(|body| body.team.clone()).collect(),
        ticks: 0,
        time: 0.0,
        bodies_left: bodies.len(),
        outcome: None,
    });
    if bodies.len() == 1 {
        declare_winner(world, 0.0);
    }
    Ok(())
}

/// Plays a slice of the present tick. True if that completes the tick, or the game.
pub(crate) fn towards_tick(world: &mut World, on_meal: impl FnMut(Meal)) -> Result<bool, Error> {
    let state = world.resource::<GameState>();
    let tick_end = (state.ticks + 1) as f64 * state.rules.speed / 60.0;
    let is_complete = towards(world, tick_end, on_meal)?;
    world.resource_mut::<GameState>().ticks += u64::from(is_complete);
    Ok(is_complete)
}

/// Plays a slice of the game, as long as its rules allow.
pub(crate) fn towards_end(world: &mut World, on_meal: impl FnMut(Meal)) -> Result<(), Error> {
    match world.resource::<GameState>().rules.collisions {
        Collisions::Exact => towards(world, f64::INFINITY, on_meal).map(drop),
        Collisions::Frames => towards_tick(world, on_meal).map(drop),
    }
}

/// Plays one slice, no further than `goal`. True if it got there, or the game is over.
fn towards(world: &mut World, goal: f64, mut on_meal: impl FnMut(Meal)) -> Result<bool, Error> {
    let state = world.resource::<GameState>();
    if state.outcome.is_some() {
        return Ok(true);
    }
    let time_limit = state.rules.time_limit;
    let mut unread = world.resource::<Messages<Contact>>().get_cursor_current();
    let has_arrived = physics::step_slice(world, goal.min(time_limit)).map_err(Error::from_step)?;

    let mut bodies_left = world.resource::<BroadPhase>().bodies();
    let time = world.resource::<Clock>().now();
    let mut last_meal = time;
    for meal in unread.read(world.resource()).filter_map(|contact| contact.meal) {
        bodies_left -= 1;
        last_meal = meal.time;
        on_meal(meal);
    }
    let mut state = world.resource_mut::<GameState>();
    (state.time, state.bodies_left) = (time, bodies_left);
    if bodies_left == 1 {
        declare_winner(world, last_meal);
    } else if has_arrived && time == time_limit {
        state.outcome = Some(Outcome { winner: None, seconds: time });
    }
    Ok(has_arrived || bodies_left == 1)
}

fn declare_winner(world: &mut World, seconds: f64) {
    let winner = bodies(world).pop().map(|(_, body)| body.team);
    world.resource_mut::<GameState>().outcome = Some(Outcome { winner, seconds });
}

/// The bodies left, in no particular order.
pub(crate) fn bodies(world: &World) -> Vec<(BodyId, Body)> {
    let state = world.resource::<GameState>();
    let mut bodies = Vec::with_capacity(state.bodies_left);
    if let Some(mut query) = world.try_query::<(&BodyId, &Position, &Velocity, &Mass)>() {
        bodies.extend(query.iter(world).map(|(&id, position, velocity, mass)| {
            let team = state.team(id).clone();
            (id, Body { position: position.0, velocity: velocity.0, mass: mass.0, team })
        }));
    }
    bodies
}
