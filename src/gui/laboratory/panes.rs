//! One way to reach each game on screen, whichever world it is in.

use bevy::{ecs::system::SystemParam, prelude::*};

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

/// Whether every game on screen has ended.
pub fn are_over(world: &World) -> bool {
    let comparison = world.get_resource::<Comparison>().map(|comparison| &comparison.world);
    comparison
        .into_iter()
        .chain([world])
        .all(|world| world.resource::<GameState>().outcome.is_some())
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

impl Panes<'_, '_> {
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
