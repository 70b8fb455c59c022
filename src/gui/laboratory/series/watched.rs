//! The tallies of the games that were watched: one for each set of rules, kept when the rules change.

use bevy::prelude::*;

use super::results::Results;
use crate::{
    eater::{
        Collisions,
        files::games::{GameRow, Layout},
        setup::{GameResult, Setup},
    },
    gui::laboratory::game::setup::{GameEnded, LabSetup},
};

#[derive(Resource, Default)]
pub struct Watched(Vec<Games>);

struct Games {
    results: Results,
    /// Each one's seed and speed.
    each: Vec<(u64, f64, GameResult)>,
}

/// Whether two setups give the same games from the same seeds.
fn play_alike(a: &Setup, b: &Setup) -> bool {
    let mut rules = a.rules.clone();
    if rules.collisions == Collisions::Exact {
        rules.speed = b.rules.speed;
    }
    let bodies = |setup: &Setup| setup.scene.as_ref().map(|scene| scene.hash);
    rules == b.rules && bodies(a) == bodies(b)
}

impl Watched {
    pub fn of(&self, setup: &Setup) -> Option<&Results> {
        self.0.iter().map(|games| &games.results).find(|results| play_alike(&results.setup, setup))
    }

    pub fn games_played(&self) -> u64 {
        self.0.iter().map(|games| games.results.group.tally.games()).sum()
    }

    /// Counts a game, unless it has been counted before.
    fn add(&mut self, setup: Setup, result: GameResult) {
        let place = self.0.iter().position(|games| play_alike(&games.results.setup, &setup));
        let place = place.unwrap_or_else(|| {
            self.0.push(Games { results: Results::new(setup.clone(), None), each: Vec::new() });
            self.0.len() - 1
        });
        let games = &mut self.0[place];
        if !games.each.iter().any(|&(seed, ..)| seed == setup.seed || !setup.depends_on_seed()) {
            games.results.group.add(&result);
            games.each.push((setup.seed, setup.rules.speed, result));
        }
    }

    pub fn write_rows(&self, file: &mut Vec<u8>) {
        for Games { results, each } in &self.0 {
            for (seed, speed, result) in each {
                let mut setup = Setup { seed: *seed, ..results.setup.clone() };
                setup.rules.speed = *speed;
                file.extend(GameRow::alone(setup).line(Layout::PRESENT, result));
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watched>().add_observer(count);
}

fn count(ended: On<GameEnded>, lab: Res<LabSetup>, mut watched: ResMut<Watched>) -> Result {
    if !lab.is_joined {
        let setup = lab.of_pane(ended.pane);
        let result = GameResult::new(ended.outcome.clone(), &*setup.starting_scene()?);
        watched.add(setup, result);
    }
    Ok(())
}
