//! Some series, their games, and the crew that is playing more of them.

use std::{collections::VecDeque, time::Duration};

use bevy::{ecs::component::Mutable, prelude::*, time::common_conditions::on_real_timer};

use super::{
    SeriesPlan, Study,
    crew::{Crew, Leg},
    results::Results,
};
use crate::{
    eater::{
        Error,
        analysis::recorder::Inquiry,
        experiment::{Experiment, Job},
        setup::{NamedScene, Setup},
    },
    gui::{
        laboratory::{LabSystems, game::beginning::check_crowding},
        services::{notice::Notice, screens::Screen},
    },
};

/// How often finished games are taken in. Each time, the chart is laid out again.
const COLLECTING: Duration = Duration::from_millis(200);

#[derive(Resource, Default)]
pub struct SeriesList {
    /// Oldest first.
    all: Vec<Series>,
    /// Series with rules in common share these, so no game is played or counted twice.
    results: Vec<Results>,
    /// Whether the last series is running.
    is_running: bool,
    in_play: Option<InPlay>,
}

struct Series {
    /// Its `played` is from an earlier visit. That many games are played again.
    plan: SeriesPlan,
    /// For each combination, a place in the list's results.
    results: Vec<usize>,
    /// The same without an inquiry. A game that is measured counts in both.
    plain_results: Vec<usize>,
    /// It is then left alone until it is run again. Its plan is still stored, since the next visit may fare better.
    has_failed: bool,
}

struct InPlay {
    series: usize,
    /// Those that the crew has yet to report, in order.
    jobs: VecDeque<Job>,
    crew: Crew,
}

/// Plays the series in the `lists` of a resource while the laboratory is open.
pub fn play_in_background<R: Resource<Mutability = Mutable>>(
    app: &mut App,
    lists: fn(&mut R) -> &mut [SeriesList],
) {
    let play = move |mut owner: ResMut<R>, mut notices: MessageWriter<Notice>| {
        if lists(owner.bypass_change_detection()).iter().any(SeriesList::is_busy) {
            let failures = lists(&mut owner).iter_mut().filter_map(|list| list.play_on().err());
            notices.write_batch(failures.map(|error| Notice::Problem(error.to_string())));
        }
    };
    let rest =
        move |mut owner: ResMut<R>| lists(&mut owner).iter_mut().for_each(|it| it.in_play = None);
    app.add_systems(Update, play.run_if(on_real_timer(COLLECTING)).in_set(LabSystems::Follow))
        .add_systems(OnExit(Screen::Laboratory), rest);
}

impl SeriesList {
    /// Each series' study and the results of its combinations, oldest first.
    pub fn series(&self) -> impl DoubleEndedIterator<Item = (Study, Vec<&Results>)> {
        let results =
            |series: &Series| series.results.iter().map(|&place| &self.results[place]).collect();
        self.all.iter().map(move |series| (series.plan.study, results(series)))
    }

    /// All the games of that setup, if there are any.
    pub fn of(&self, setup: &Setup) -> Option<&Results> {
        self.plain_results().find(|results| results.group.tally.games() > 0 && results.is_of(setup))
    }

    fn plain_results(&self) -> impl Iterator<Item = &Results> {
        self.results.iter().filter(|results| results.inquiry.is_none())
    }

    pub fn games_played(&self) -> u64 {
        self.plain_results().map(|results| results.group.tally.games()).sum()
    }

    /// How far the running series has got, if one is running.
    pub fn running_percent(&self) -> Option<u64> {
        let series = self.all.last().filter(|_| self.is_running)?;
        Some(100 * self.played(series) / series.plan.experiment.total())
    }

    /// How far the series of an earlier visit have been played again, until they are whole.
    pub fn replayed_percent(&self) -> Option<u64> {
        let sound = || self.all.iter().filter(|series| !series.has_failed);
        let goal: u64 = sound().map(|series| series.plan.played).sum();
        let played: u64 = sound().map(|it| self.played(it).min(it.plan.played)).sum();
        (played < goal).then(|| 100 * played / goal)
    }

    /// Whether any games are still to be played, or played again.
    pub fn is_busy(&self) -> bool {
        self.is_running || self.replayed_percent().is_some()
    }

    pub fn has_complete_series(&self) -> bool {
        self.all.iter().any(|series| self.played(series) == series.plan.experiment.total())
    }

    /// The place, in the order of its jobs, of the first game that a series lacks.
    fn played(&self, series: &Series) -> u64 {
        let (experiment, combinations) = (&series.plan.experiment, series.results.len() as u64);
        let next_of = |(games, combination)| games * combinations + combination;
        self.games_of(series).zip(0..).map(next_of).fold(experiment.total(), u64::min)
    }

    /// For each combination.
    fn games_of(&self, series: &Series) -> impl Iterator<Item = u64> {
        series
            .results
            .iter()
            .map(|&place| self.results[place].games_of(series.plan.experiment.master_seed))
    }

    /// The plans to store. The running series' count is rounded up to a power of two, so that it seldom
    /// changes and causes a write.
    pub fn plans(&self) -> impl Iterator<Item = SeriesPlan> {
        self.all.iter().enumerate().map(|(place, series)| {
            let so_far = self.played(series).max(series.plan.played);
            let played = match self.is_running && place + 1 == self.all.len() {
                true => so_far.next_power_of_two().min(series.plan.experiment.total()),
                false => so_far,
            };
            SeriesPlan { played, ..series.plan.clone() }
        })
    }

    /// Takes in series from an earlier visit or a backup, to be played again. False if it had them all.
    pub fn adopt(&mut self, plans: Vec<SeriesPlan>) -> bool {
        let (mut older, mut has_news) = (0, false);
        for plan in plans {
            let new = self.series_of(plan);
            match self.place_of(&new.plan) {
                Some(twin)
                    if self.played(&self.all[twin]).max(self.all[twin].plan.played)
                        >= new.plan.played =>
                {
                    continue;
                }
                Some(twin) => {
                    let games = self.all[twin].plan.experiment.games.max(new.plan.experiment.games);
                    self.all[twin] = new;
                    self.all[twin].plan.experiment.games = games;
                }
                None => {
                    self.all.insert(older, new);
                    older += 1;
                }
            }
            (self.in_play, has_news) = (None, true);
        }
        has_news
    }

    /// Runs a series until each combination has the experiment's number of games.
    pub fn run(&mut self, experiment: Experiment, study: Study) -> Result<(), Error> {
        let setups = || {
            (0..experiment.combinations.len())
                .map(|combination| experiment.setup(Job { combination, number: 0 }))
        };
        setups().try_for_each(|setup| check_crowding(&setup))?;
        if !setups().any(|setup| setup.depends_on_seed()) {
            return Err(Error::invalid(
                "A scene plays the same game every time. Add random dots to it first.",
            ));
        }
        let mut series = self.series_of(SeriesPlan { experiment, study, played: 0 });
        if let Some(twin) = self.place_of(&series.plan) {
            series.plan.played = self.all.remove(twin).plan.played;
        }
        self.all.push(series);
        (self.is_running, self.in_play) = (true, None);
        Ok(())
    }

    /// Runs the experiment's number of games on top of those that every combination has already.
    pub fn run_more(&mut self, experiment: Experiment, study: Study) -> Result<(), Error> {
        self.run(experiment, study)?;
        let last = self.all.len() - 1;
        let series = &self.all[last];
        let owed = series.plan.played / series.results.len() as u64;
        self.all[last].plan.experiment.games += self.games_of(series).min().unwrap_or(0).max(owed);
        Ok(())
    }

    pub fn stop(&mut self) {
        (self.is_running, self.in_play) = (false, None);
    }

    pub fn write_rows(&self, file: &mut Vec<u8>) -> Result<(), Error> {
        self.plain_results().try_for_each(|results| results.write_rows(file))
    }

    fn place_of(&self, plan: &SeriesPlan) -> Option<usize> {
        self.all.iter().position(|series| series.plan.is_like(&plan.experiment, plan.study))
    }

    fn series_of(&mut self, mut plan: SeriesPlan) -> Series {
        plan.played = plan.played.min(plan.experiment.total());
        plan.experiment.scene.iter_mut().for_each(|scene| scene.name = self.name_of(scene));
        let [results, plain_results] = [plan.study.inquiry(), None].map(|inquiry| {
            let place = |combination| {
                self.results_of(plan.experiment.setup(Job { combination, number: 0 }), inquiry)
            };
            (0..plan.experiment.combinations.len()).map(place).collect()
        });
        Series { plan, results, plain_results, has_failed: false }
    }

    /// The place of that setup's results, which are new if need be.
    fn results_of(&mut self, setup: Setup, inquiry: Option<Inquiry>) -> usize {
        let place = self.results.iter().position(|it| it.inquiry == inquiry && it.is_of(&setup));
        place.unwrap_or_else(|| {
            self.results.push(Results::new(setup, inquiry));
            self.results.len() - 1
        })
    }

    /// A name that no other scene here has. Those from the editor all come with the same one.
    fn name_of(&self, scene: &NamedScene) -> String {
        let known = || self.results.iter().filter_map(|results| results.setup.scene.as_ref());
        if let Some(same) = known().find(|known| known.hash == scene.hash) {
            return same.name.clone();
        }
        let numbered = (2..).map(|number| format!("{} ({number})", scene.name));
        let mut names = [scene.name.clone()].into_iter().chain(numbered);
        names.find(|name| known().all(|known| known.name != *name)).expect("the numbers go on")
    }

    /// Takes in the games that have ended, and sets a crew to work on those that are wanted next.
    fn play_on(&mut self) -> Result<(), Error> {
        if let Some(mut in_play) = self.in_play.take() {
            self.collect(&mut in_play).inspect_err(|_| {
                self.all[in_play.series].has_failed = true;
                self.is_running = false;
            })?;
            self.in_play = Some(in_play).filter(|in_play| !in_play.jobs.is_empty());
        }
        self.is_running &= self.running_percent().is_some_and(|percent| percent < 100);
        if self.in_play.is_none() {
            self.in_play = self.next_leg().map(|(series, leg)| InPlay {
                series,
                jobs: leg.jobs().collect(),
                crew: Crew::start(leg),
            });
        }
        Ok(())
    }

    fn collect(&mut self, InPlay { series, jobs, crew }: &mut InPlay) -> Result<(), Error> {
        let Series { plan, results, plain_results, .. } = &self.all[*series];
        while let Some(&Job { combination, number }) = jobs.front()
            && let Some(played) = crew.next_game().transpose()?
        {
            for place in [results[combination], plain_results[combination]] {
                self.results[place].add(plan.experiment.master_seed, number, &played);
            }
            jobs.pop_front();
        }
        Ok(())
    }

    /// The next games of the running series, or else of the latest that is to be played again.
    fn next_leg(&self) -> Option<(usize, Leg)> {
        self.all.iter().enumerate().rev().find_map(|(place, series)| {
            let SeriesPlan { experiment, study, played: owed } = &series.plan;
            let is_running = self.is_running && place + 1 == self.all.len();
            let places = self.played(series)..if is_running { experiment.total() } else { *owed };
            let leg = || {
                Leg::new(
                    experiment.clone(),
                    study.inquiry(),
                    places.clone(),
                    self.games_of(series).collect(),
                )
            };
            (!places.is_empty() && !series.has_failed).then(|| (place, leg()))
        })
    }
}
