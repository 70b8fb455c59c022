//! What the player can ask of the game on screen.

use bevy::prelude::*;

use super::{
    camera::selection::Follow,
    setup::{LabSetup, ShowsQuadtree},
    start::GameOnScreen,
    timeline::{Timeline, seek},
};
use crate::{
    eater::{Collisions, Error, RuleId, Rules, numbers::typed_whole, play::GameState},
    gui::laboratory::{
        drawer::{Drawer, Drawers},
        intent::report,
    },
    physics::BodyId,
    shared::fresh_seed,
};

#[derive(Event, Clone)]
pub enum GameIntent {
    Pause,
    Play,
    Step,
    /// Pauses, and moves to a place on the timeline.
    Scrub(f32),
    /// Plays the game again from its start, with this body in sight.
    Replay(BodyId),
    NextGame,
    SameAgain,
    SetRule(RuleId, String),
    SetSeed(String),
    UsePreset(fn() -> Rules),
    LeaveScene,
    ToggleSideBySide,
    ToggleQuadtree,
}

/// The player has chosen this seed, where it would otherwise be left to chance.
#[derive(Event)]
pub struct SeedChosen(pub u64);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply.pipe(report));
}

fn apply(
    intent: On<GameIntent>,
    mut game: GameOnScreen,
    mut state: ResMut<GameState>,
    mut timeline: ResMut<Timeline>,
    mut shows_quadtree: ResMut<ShowsQuadtree>,
    mut drawers: Drawers,
) -> Result<(), Error> {
    match *intent {
        GameIntent::Pause => (game.playback.is_paused, timeline.goal) = (true, None),
        GameIntent::Play => (game.playback.is_paused, timeline.goal) = (false, None),
        GameIntent::Step => game.playback.step(),
        GameIntent::Scrub(place) => {
            game.playback.is_paused = true;
            game.commands.queue(seek(timeline.time_at(place)));
        }
        GameIntent::Replay(id) => {
            game.playback.is_paused = false;
            game.commands.queue(seek(0.0));
            game.commands.trigger(Follow(id));
        }
        GameIntent::NextGame => game.play(|lab| lab.game.seed = fresh_seed())?,
        GameIntent::SameAgain => game.play(|_| {})?,
        GameIntent::SetRule(rule, ref text) => set_rule(&mut game, &mut state, rule, text)?,
        GameIntent::SetSeed(ref text) => {
            let seed = typed_whole(text, 0..=u64::MAX).map_err(|error| error.within("seed"))?;
            game.commands.trigger(SeedChosen(seed));
            game.start(|lab| lab.game.seed = seed)?;
        }
        GameIntent::UsePreset(rules) => {
            game.play(|lab| (lab.game.rules, lab.game.scene) = (rules(), None))?
        }
        GameIntent::LeaveScene => {
            if drawers.current() != Drawer::Rules {
                drawers.open(Drawer::Closed);
            }
            game.play(LabSetup::leave_scene)?;
        }
        GameIntent::ToggleSideBySide => {
            game.play(|lab| (lab.is_side_by_side, lab.is_joined) = (!lab.is_side_by_side, false))?
        }
        GameIntent::ToggleQuadtree => shows_quadtree.0 ^= true,
    }
    Ok(())
}

fn set_rule(
    game: &mut GameOnScreen,
    state: &mut GameState,
    rule: RuleId,
    text: &str,
) -> Result<(), Error> {
    let mut lab = game.setup().clone();
    lab.game.rules.set(rule, text).map_err(|error| error.within(rule.title()))?;
    let is_exact = !lab.is_side_by_side && lab.game.rules.collisions == Collisions::Exact;
    // An exact game is the same at any speed, so it need not start again.
    if rule == RuleId::Speed && is_exact && !lab.is_joined {
        state.set_speed(lab.game.rules.speed);
        *game.setup = lab;
        return Ok(());
    }
    lab.is_side_by_side &= rule != RuleId::Collisions;
    game.start(|now| *now = lab)
}
