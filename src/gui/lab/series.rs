//! The tally of wins: of the games watched, or of a series played a slice a frame behind them.

use std::{collections::HashSet, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

use super::{Lab, is_open};
use crate::{
    eater::{
        Collisions, Error, Game, Outcome,
        experiment::{Experiment, Job, Setup},
        files::games::{self, RowFrame},
        summary::Tally,
    },
    gui::{Frame, notice::Notice, theme::Rebuild},
};

pub struct Series {
    /// How many games a series has.
    pub(super) length: u64,
    /// One for each game on screen.
    pub(super) tallies: Vec<Tally>,
    /// What the tallies are of. Their seeds do not matter.
    setups: Vec<Setup>,
    /// The rows of the games file, for each tally.
    rows: Vec<Vec<String>>,
    /// Whether they are of a series. Watched games then stay out, so that it matches `experiment`.
    is_batch: bool,
    /// The games counted so far, by tally and seed.
    watched: HashSet<(usize, Option<u64>)>,
    run: Option<Run>,
}

struct Run {
    experiment: Experiment,
    played: u64,
    table: Option<Game>,
    is_mid_game: bool,
}

impl Default for Series {
    fn default() -> Self {
        Self {
            length: 1000,
            tallies: Vec::new(),
            setups: Vec::new(),
            rows: Vec::new(),
            is_batch: false,
            watched: HashSet::new(),
            run: None,
        }
    }
}

impl Series {
    pub fn games_played(&self) -> u64 {
        self.tallies.last().map_or(0, Tally::games)
    }

    /// How many games the running series is to have.
    pub(super) fn goal(&self) -> Option<u64> {
        self.run.as_ref().map(|run| run.experiment.games)
    }

    /// Starts the tallies afresh, unless `setups` play the very games that they are of.
    pub(super) fn follow(&mut self, setups: &[Setup]) {
        let essence = |setup: &Setup| {
            let mut essence = Setup { seed: 0, ..setup.clone() };
            if essence.rules.collisions == Collisions::Exact {
                essence.rules.speed = 1.0;
            }
            essence
        };
        let is_same = self.setups.iter().map(essence).eq(setups.iter().map(essence));
        self.setups = setups.to_vec();
        if !is_same {
            self.clear();
        }
    }

    fn clear(&mut self) {
        self.tallies = vec![Tally::default(); self.setups.len()];
        self.rows = vec![Vec::new(); self.setups.len()];
        self.watched.clear();
        (self.is_batch, self.run) = (false, None);
    }

    /// Cancels the running series, or starts one from `master_seed`.
    pub(super) fn toggle(&mut self, master_seed: u64) -> Result<(), Error> {
        if self.setups[0].scene.is_some() {
            return Err(Error::invalid(
                "A scene plays the same game every time. Choose a preset to run a series.",
            ));
        }
        if self.run.take().is_none() {
            self.clear();
            let combinations = self.setups.iter().map(|setup| setup.rules.clone()).collect();
            let experiment =
                Experiment { combinations, scene: None, master_seed, games: self.length };
            (self.is_batch, self.run) =
                (true, Some(Run { experiment, played: 0, table: None, is_mid_game: false }));
        }
        Ok(())
    }

    /// Counts a watched game, unless it has been counted before.
    pub(super) fn note_watched(&mut self, pane: usize, setup: &Setup, outcome: &Outcome) {
        // A scene is the same game under any seed.
        let game = (pane, setup.scene.is_none().then_some(setup.seed));
        if !self.is_batch && self.watched.insert(game) {
            self.tallies[pane].add(outcome);
            self.rows[pane].push(RowFrame::alone(setup).row(outcome));
        }
    }

    pub(super) fn games_file(&self) -> String {
        games::header() + &self.rows.concat().concat()
    }

    /// Plays a slice of the running series. False when there is none, or no more of it.
    fn play_on(&mut self) -> Result<bool, Error> {
        let Some(run) = self.run.as_mut().filter(|run| run.played < run.experiment.total()) else {
            return Ok(false);
        };
        // The methods take turns, so that side by side their tallies grow together.
        let methods = self.tallies.len() as u64;
        let job =
            Job { combination: (run.played % methods) as usize, number: run.played / methods };
        let game = match &mut run.table {
            Some(game) if run.is_mid_game => game,
            table => run.experiment.setup(job).start(table)?,
        };
        game.play_towards_end(drop)?;
        run.is_mid_game = game.outcome().is_none();
        if let Some(outcome) = game.outcome() {
            self.tallies[job.combination].add(outcome);
            self.rows[job.combination].push(RowFrame::new(&run.experiment, job).row(outcome));
            run.played += 1;
        }
        Ok(true)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Frame::Advance).run_if(is_open));
}

fn play(
    time: Res<Time<Real>>,
    mut lab: ResMut<Lab>,
    mut notices: MessageWriter<Notice>,
    mut rebuilds: MessageWriter<Rebuild>,
) {
    // Where drawing is slow anyway, a longer slice costs little smoothness.
    let budget = (time.delta() / 3).clamp(Duration::from_millis(6), Duration::from_millis(60));
    let start = Instant::now();
    while lab.series.run.is_some() && start.elapsed() < budget {
        let played = lab.series.play_on();
        if played != Ok(true) {
            notices.write_batch(played.err().map(|error| Notice::Problem(error.to_string())));
            lab.series.run = None;
            rebuilds.write_default();
        }
    }
}
