//! Starts the next game a few seconds after one ends.

use bevy::prelude::*;

use super::{panes::Panes, start::GameOnScreen};
use crate::{
    gui::{
        kit::text_field::Editing,
        laboratory::{LabSystems, drawer::Drawer},
    },
    shared::fresh_seed,
};

const PAUSE_BETWEEN_GAMES: f32 = 5.0;

#[derive(Resource, Default)]
pub struct Ending {
    /// For how long the games on screen have been over, in seconds.
    pub age: f32,
    /// None unless the countdown to the next game is running.
    pub seconds_to_next: Option<f32>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ending>().add_systems(Update, count_down.in_set(LabSystems::Follow));
}

fn count_down(
    time: Res<Time<Real>>,
    panes: Panes,
    drawer: Res<State<Drawer>>,
    typing: Option<Res<Editing>>,
    mut game: GameOnScreen,
    mut ending: ResMut<Ending>,
) {
    if panes.games().any(|game| game.outcome.is_none()) {
        *ending = default();
        return;
    }
    // These drawers refer to the current game, so it must not be replaced while one is open.
    let is_held =
        matches!(**drawer, Drawer::Menu | Drawer::Tour | Drawer::Scene) || typing.is_some();
    let lab = game.setup();
    let goes_on =
        lab.game.depends_on_seed() && !lab.is_joined && !game.playback.is_paused && !is_held;
    ending.age += time.delta_secs().min(0.1);
    let left = ending.seconds_to_next.unwrap_or(PAUSE_BETWEEN_GAMES) - game.playback.frame_seconds;
    ending.seconds_to_next = goes_on.then_some(left);
    if left <= 0.0 {
        *ending = default();
        if let Err(error) = game.start(|lab| lab.game.seed = fresh_seed()) {
            game.commands.write_message(game.playback.fail(error));
        }
    }
}
