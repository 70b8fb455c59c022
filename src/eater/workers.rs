//! Plays many games on several threads.

use super::{
    Error, Game,
    analysis::history::{Recorder, Sample},
    setup::{GameResult, Setup},
};

/// How far a thread may run ahead of the slowest. It bounds the memory in use.
const LEAD: usize = 256;

#[derive(Clone, Copy)]
pub(crate) struct Workers {
    pub threads: usize,
    /// Whether each game's course over time is wanted too.
    pub with_history: bool,
}

pub(crate) struct Played {
    pub result: GameResult,
    /// Empty unless it was asked for.
    pub history: Vec<Sample>,
}

impl Workers {
    /// Plays the game that `setup` gives for each job, and reports them in the jobs' own order.
    pub fn play<J: Copy, E: From<Error>>(
        self,
        jobs: impl Iterator<Item = J> + Clone + Send,
        setup: &(impl Fn(J) -> Setup + Sync),
        mut report: impl FnMut(J, Result<Played, Error>) -> Result<(), E>,
    ) -> Result<(), E> {
        std::thread::scope(|scope| {
            let workers = (0..self.threads).map(|worker| {
                let (sender, results) = std::sync::mpsc::sync_channel(LEAD);
                let mut share = jobs.clone().skip(worker).step_by(self.threads);
                scope.spawn(move || {
                    let mut slot = None;
                    // Sending fails once the reporter has given up, and that ends the thread.
                    share.all(|job| sender.send(self.play_one(&setup(job), &mut slot)).is_ok())
                });
                results
            });
            let workers: Vec<_> = workers.collect();
            let games = workers.iter().cycle().map_while(|results| results.recv().ok());
            jobs.zip(games).try_for_each(|(job, played)| report(job, played))
        })
    }

    fn play_one(self, setup: &Setup, slot: &mut Option<Game>) -> Result<Played, Error> {
        let (game, scene) = setup.start(slot)?;
        let mut recorder = self.with_history.then(|| Recorder::new(&scene));
        let outcome = game.finish(|meal| recorder.iter_mut().for_each(|it| it.add(&meal)))?;
        let history = recorder.map(|recorder| recorder.finish(&outcome)).unwrap_or_default();
        Ok(Played { result: GameResult::new(outcome, &scene), history })
    }
}
