//! One way to reach each game on screen, whichever world it is in.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use super::{record::Record, setup::Pane};
use crate::{
    eater::play::{self, GameState},
    physics::{self, BodyId, BroadPhase, Mass, Position, Radius, Velocity},
};

type BodyData =
    (&'static BodyId, &'static Position, &'static Velocity, &'static Radius, &'static Mass);

/// The world of the second game, while there are two.
#[derive(Resource)]
pub struct Comparison {
    pub world: World,
    bodies: QueryState<BodyData>,
}

impl Default for Comparison {
    fn default() -> Self {
        let mut world = play::new_world();
        Self { bodies: world.query(), world }
    }
}

/// Changes a pane's game, given the app's world. None if there is no such pane.
pub fn change<T>(world: &mut World, pane: Pane, work: impl FnOnce(&mut World) -> T) -> Option<T> {
    if pane == Pane::Main {
        return Some(work(world));
    }
    let Comparison { world, bodies } = world.get_resource_mut::<Comparison>()?.into_inner();
    let result = work(world);
    physics::end_frame(world);
    bodies.update_archetypes(world);
    Some(result)
}

/// The world of each game on screen, given the app's.
pub fn worlds(world: &World) -> impl Iterator<Item = &World> {
    std::iter::once(world)
        .chain(world.get_resource::<Comparison>().map(|comparison| &comparison.world))
}

pub fn games(world: &World) -> impl Iterator<Item = &GameState> {
    worlds(world).filter_map(World::get_resource)
}

/// Whether every game on screen has ended.
pub fn are_over(world: &World) -> bool {
    games(world).all(|game| game.outcome.is_some())
}

/// The game time on screen. Side by side it is the later of the two, since one game may have ended.
pub fn seconds(world: &World) -> f64 {
    games(world).map(GameState::seconds).fold(0.0, f64::max)
}

#[derive(SystemParam)]
pub struct Panes<'w, 's> {
    state: Res<'w, GameState>,
    record: Res<'w, Record>,
    broad_phase: Res<'w, BroadPhase>,
    bodies: Query<'w, 's, BodyData>,
    comparison: Option<Res<'w, Comparison>>,
}

/// A game on screen, to read.
pub struct PaneGame<'a> {
    pub state: &'a GameState,
    pub record: &'a Record,
    pub broad_phase: &'a BroadPhase,
    pub bodies: Query<'a, 'a, BodyData>,
}

impl PaneGame<'_> {
    /// A body's place `lag` seconds ago and its radius, unless it has been eaten.
    pub fn disc(&self, id: BodyId, lag: f64) -> Option<(DVec2, f64)> {
        let (_, position, velocity, radius, _) =
            self.bodies.iter().find(|(found, ..)| **found == id)?;
        Some((position.0 - velocity.0 * lag, radius.0))
    }
}

impl Panes<'_, '_> {
    pub fn games(&self) -> impl Iterator<Item = &GameState> {
        [Pane::Main, Pane::Comparison].into_iter().filter_map(|pane| Some(self.get(pane)?.state))
    }

    pub fn main(&self) -> PaneGame<'_> {
        let Self { state, record, broad_phase, bodies, .. } = self;
        PaneGame { state, record, broad_phase, bodies: bodies.as_readonly() }
    }

    pub fn get(&self, pane: Pane) -> Option<PaneGame<'_>> {
        if pane == Pane::Main {
            return Some(self.main());
        }
        let Comparison { world, bodies } = self.comparison.as_deref()?;
        let (state, record, broad_phase) = (world.resource(), world.resource(), world.resource());
        Some(PaneGame { state, record, broad_phase, bodies: bodies.query_manual(world) })
    }
}
