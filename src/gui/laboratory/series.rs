//! The tally of wins: of the games watched, or of a series played a slice a frame behind them.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{
    LabSystems,
    setup::{GameStarted, LabSetup, Pane},
};
use crate::{
    eater::{
        Collisions, Error, Game, Outcome,
        analysis::tally::Tally,
        experiment::{Experiment, Job},
        files::games::{GameRow, Layout},
        setup::{GameResult, Setup},
    },
    gui::services::notice::Notice,
    physics::BodyId,
};

#[derive(Resource)]
pub struct Series {
    /// How many games a series has.
    pub length: u64,
    /// One for each game on screen.
    pub tallies: Vec<Tally>,
    /// What the tallies are of. Their seeds do not matter.
    setups: Vec<Setup>,
    games: Games,
}

enum Games {
    Watched(Vec<(Pane, Setup, Outcome)>),
    /// Watched games stay out of a batch, so that it matches `experiment`.
    Batch(Box<Batch>),
}

struct Batch {
    experiment: Experiment,
    is_running: bool,
    /// The game in play, or the last one's buffers.
    game: Option<Game>,
    is_mid_game: bool,
    /// All that is kept of each game, for its row of the games file.
    endings: Vec<(f64, Option<(BodyId, f64)>)>,
}

impl Batch {
    /// The methods take turns, so that side by side their tallies grow together.
    fn job(&self, place: usize) -> Job {
        let methods = self.experiment.combinations.len();
        Job { combination: place % methods, number: (place / methods) as u64 }
    }
}

impl Default for Series {
    fn default() -> Self {
        Self {
            length: 1000,
            tallies: Vec::new(),
            setups: Vec::new(),
            games: Games::Watched(Vec::new()),
        }
    }
}

impl Series {
    pub fn games_played(&self) -> u64 {
        self.tallies.last().map_or(0, Tally::games)
    }

    /// How many games the running series is to have.
    pub fn goal(&self) -> Option<u64> {
        match &self.games {
            Games::Batch(batch) if batch.is_running => Some(batch.experiment.games),
            _ => None,
        }
    }

    /// Starts the tallies afresh, unless `lab` plays the very games that they are of.
    pub fn follow(&mut self, lab: &LabSetup) {
        let essence = |setup: &Setup| {
            let mut essence = Setup { seed: 0, ..setup.clone() };
            if essence.rules.collisions == Collisions::Exact {
                essence.rules.speed = 1.0;
            }
            essence
        };
        let setups: Vec<_> = lab.panes().iter().map(|&pane| lab.of_pane(pane)).collect();
        let is_same = self.setups.iter().map(essence).eq(setups.iter().map(essence));
        self.setups = setups;
        if !is_same {
            self.begin(Games::Watched(Vec::new()));
        }
    }

    fn begin(&mut self, games: Games) {
        (self.tallies, self.games) = (vec![Tally::default(); self.setups.len()], games);
    }

    /// Cancels the running series, or starts one from `master_seed`.
    pub fn toggle(&mut self, master_seed: u64) -> Result<(), Error> {
        if self.setups[0].scene.is_some() {
            return Err(Error::invalid(
                "A scene plays the same game every time. Choose a preset to run a series.",
            ));
        }
        if self.goal().is_some() {
            self.stop();
            return Ok(());
        }
        let combinations = self.setups.iter().map(|setup| setup.rules.clone()).collect();
        self.begin(Games::Batch(Box::new(Batch {
            experiment: Experiment { combinations, scene: None, master_seed, games: self.length },
            is_running: true,
            game: None,
            is_mid_game: false,
            endings: Vec::new(),
        })));
        Ok(())
    }

    fn stop(&mut self) {
        if let Games::Batch(batch) = &mut self.games {
            (batch.is_running, batch.game) = (false, None);
        }
    }

    /// Counts a watched game, unless it has been counted before.
    pub fn add_watched(&mut self, pane: Pane, setup: Setup, outcome: Outcome) {
        // A scene is the same game under any seed.
        let is_same = |(other_pane, other, _): &(Pane, Setup, Outcome)| {
            *other_pane == pane && (setup.scene.is_some() || other.seed == setup.seed)
        };
        if let Games::Watched(watched) = &mut self.games
            && !watched.iter().any(is_same)
        {
            self.tallies[pane as usize].add(&outcome);
            watched.push((pane, setup, outcome));
        }
    }

    pub fn games_file(&self) -> Result<Vec<u8>, Error> {
        let mut file = Layout::PRESENT.header();
        for pane in 0..self.tallies.len() {
            match &self.games {
                Games::Watched(watched) => {
                    for (_, setup, outcome) in
                        watched.iter().filter(|(own, ..)| *own as usize == pane)
                    {
                        let result = GameResult::new(outcome.clone(), &*setup.starting_scene()?);
                        file.extend(GameRow::alone(setup.clone()).line(Layout::PRESENT, &result));
                    }
                }
                Games::Batch(batch) => {
                    for place in (pane..batch.endings.len()).step_by(self.tallies.len()) {
                        let (job, (seconds, won)) = (batch.job(place), batch.endings[place]);
                        let scene = batch.experiment.setup(job).starting_scene()?;
                        let (winner_id, decided_seconds) = won.unzip();
                        let winner = winner_id.map(|id| scene.bodies()[id.0 as usize].team.clone());
                        let outcome = Outcome { winner, seconds, winner_id, decided_seconds };
                        let result = GameResult::new(outcome, &scene);
                        file.extend(
                            GameRow::new(&batch.experiment, job).line(Layout::PRESENT, &result),
                        );
                    }
                }
            }
        }
        Ok(file)
    }

    /// Plays a slice of the running series.
    fn play_on(&mut self) -> Result<(), Error> {
        let Games::Batch(batch) = &mut self.games else {
            return Ok(());
        };
        let job = batch.job(batch.endings.len());
        let game = match &mut batch.game {
            Some(game) if batch.is_mid_game => game,
            slot => batch.experiment.setup(job).start(slot)?.0,
        };
        game.play_towards_end(drop)?;
        batch.is_mid_game = game.outcome().is_none();
        if let Some(outcome) = game.outcome() {
            self.tallies[job.combination].add(outcome);
            batch.endings.push((outcome.seconds, outcome.winner_id.zip(outcome.decided_seconds)));
        }
        if batch.endings.len() as u64 == batch.experiment.total() {
            self.stop();
        }
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Series>()
        .add_observer(|_: On<GameStarted>, lab: Res<LabSetup>, mut series: ResMut<Series>| {
            series.follow(&lab)
        })
        .add_systems(Update, play.in_set(LabSystems::Advance));
}

fn play(time: Res<Time<Real>>, mut series: ResMut<Series>, mut notices: MessageWriter<Notice>) {
    // Where drawing is slow anyway, a longer slice costs little smoothness.
    let budget = (time.delta() / 3).clamp(Duration::from_millis(6), Duration::from_millis(60));
    let start = Instant::now();
    while series.goal().is_some() && start.elapsed() < budget {
        if let Err(error) = series.play_on() {
            notices.write(Notice::Problem(error.to_string()));
            series.stop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{eater::Rules, heap_tests::heap_growth};

    #[test]
    fn a_series_holds_only_a_few_bytes_a_game() {
        let mut series = Series { length: 10_000, ..default() };
        series.follow(&LabSetup::of(Setup {
            rules: Rules { dots: 40, ..default() },
            scene: None,
            seed: 1,
        }));
        series.toggle(1).unwrap();
        let mut play_until = |games| {
            while series.games_played() < games {
                series.play_on().unwrap();
            }
        };
        play_until(128);
        let growth = heap_growth(|| play_until(1024));
        assert!(growth < 32 * 1024, "{growth}");
    }
}
