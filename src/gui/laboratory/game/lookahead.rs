//! Plays a copy of each game on screen ahead of it, to learn when it ends and when its last meals come.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{
    panes,
    setup::{GameStarted, LabSetup},
};
use crate::{
    eater::play::{self, GameState, SavedGame},
    gui::laboratory::LabSystems,
    physics,
};

const BUDGET: Duration = Duration::from_millis(3);
/// The lookahead waits for this few bodies, since playing a copy of a larger game would halve its speed on screen.
const MOST_BODIES: usize = 5000;
/// Meals are noted once there are this few bodies.
pub const FEW_BODIES: usize = 12;

#[derive(Resource)]
pub struct Lookahead {
    world: World,
    has_set_out: bool,
    /// The games that it has yet to play, after the one in its world.
    waiting: Vec<SavedGame>,
    /// The game time up to which it has looked.
    pub reached: f64,
    late_meals: Vec<f64>,
}

impl Lookahead {
    /// The time of the next meal after `now`, or `reached` if none is known. Valid with at most `FEW_BODIES` left.
    pub fn quiet_until(&self, now: f64) -> f64 {
        self.late_meals.iter().copied().filter(|&time| time > now).fold(self.reached, f64::min)
    }

    pub fn is_busy(&self) -> bool {
        self.world.get_resource::<GameState>().is_some_and(|game| game.outcome.is_none())
    }

    fn forget(&mut self) {
        self.world.remove_resource::<GameState>();
        (self.has_set_out, self.waiting, self.reached, self.late_meals) = default();
    }

    /// Plays a slice. False if there was nothing to play.
    fn look_ahead(&mut self) -> bool {
        let game = self.world.get_resource::<GameState>().filter(|game| game.outcome.is_none());
        let Some(mut left) = game.map(|game| game.bodies_left) else {
            return self.waiting.pop().inspect(|game| game.restore(&mut self.world)).is_some();
        };
        let played = play::towards_end(&mut self.world, |meal| {
            self.late_meals.extend((left <= FEW_BODIES).then_some(meal.time));
            left -= 1;
        });
        physics::end_frame(&mut self.world);
        self.reached = self.reached.max(self.world.resource::<GameState>().seconds());
        // The game on screen will report the fault when it gets there.
        if played.is_err() {
            self.world.remove_resource::<GameState>();
        }
        true
    }
}

pub(super) fn plugin(app: &mut App) {
    let (has_set_out, waiting, reached, late_meals) = default();
    app.insert_resource(Lookahead {
        world: play::new_world(),
        has_set_out,
        waiting,
        reached,
        late_meals,
    })
    .add_observer(|_: On<GameStarted>, mut lookahead: ResMut<Lookahead>| lookahead.forget())
    .add_systems(
        Update,
        // A game that the player steers cannot be predicted.
        look_ahead.run_if(|lab: Res<LabSetup>| !lab.is_joined).in_set(LabSystems::Follow),
    );
}

fn look_ahead(world: &mut World) {
    world.resource_scope(|world, mut lookahead: Mut<Lookahead>| {
        if !lookahead.has_set_out && panes::games(world).all(|game| game.bodies_left <= MOST_BODIES)
        {
            (lookahead.has_set_out, lookahead.waiting) =
                (true, panes::worlds(world).map(SavedGame::take).collect());
        }
        let start = Instant::now();
        while lookahead.look_ahead() && start.elapsed() < BUDGET {}
    });
}
