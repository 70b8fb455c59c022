//! After a winner has had its moment, the next game begins.

use bevy::prelude::*;

use super::{panes, playback::Playback, setup::LabSetup, start::start};
use crate::{
    eater::experiment::fresh_seed,
    gui::{
        kit::text_field::Editing,
        laboratory::{LabSystems, drawer::Drawer},
    },
};

const PAUSE_BETWEEN_GAMES: f32 = 5.0;

#[derive(Resource, Default)]
pub struct Ending {
    /// For how long the games on screen have been over, in seconds.
    pub age: f32,
    /// None while the next game is not on its way.
    pub seconds_to_next: Option<f32>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ending>().add_systems(Update, count_down.in_set(LabSystems::Follow));
}

fn count_down(world: &mut World) {
    if !panes::are_over(world) {
        return world.insert_resource(Ending::default());
    }
    let (lab, playback) = (world.resource::<LabSetup>(), world.resource::<Playback>());
    // The menu copies the link of this game, and the tour talks about it.
    let is_held = matches!(Drawer::of(world), Drawer::Menu | Drawer::Tour | Drawer::Scene)
        || world.contains_resource::<Editing>();
    let goes_on = lab.game.has_chance() && !lab.is_joined && !playback.is_paused && !is_held;
    let (played, passed) = (playback.frame_seconds, world.resource::<Time<Real>>().delta_secs());
    let mut ending = world.resource_mut::<Ending>();
    ending.age += passed.min(0.1);
    let left = ending.seconds_to_next.unwrap_or(PAUSE_BETWEEN_GAMES) - played;
    ending.seconds_to_next = goes_on.then_some(left);
    if left <= 0.0 {
        *ending = default();
        if let Err(error) = start(world, |lab| lab.game.seed = fresh_seed()) {
            Playback::fail(world, error);
        }
    }
}
