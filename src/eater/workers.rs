//! Plays many games, one after another or on several threads.

use std::collections::HashMap;

use super::{
    Error, Game, RuleId,
    analysis::recorder::{Inquiry, Recorder},
    setup::{GameResult, Setup},
};

#[derive(Clone)]
pub(crate) struct Played {
    pub result: GameResult,
    pub record: Option<Recorder>,
}

/// Plays games that all have the same scene, or none.
pub(crate) struct Worker {
    /// Present if each game's course over time is wanted too.
    inquiry: Option<Inquiry>,
    /// The last game, whose buffers the next one uses.
    game: Option<Game>,
    /// The games whose seed does not matter, by the rules that they change. They are played only once.
    known: HashMap<Vec<(RuleId, String)>, Played>,
}

impl Worker {
    pub fn new(inquiry: Option<Inquiry>) -> Self {
        Self { inquiry, game: None, known: HashMap::new() }
    }

    /// Gives the game up as soon as it is no longer wanted.
    pub fn play(&mut self, setup: Setup, is_wanted: impl Fn() -> bool) -> Result<Played, Error> {
        let key = (!setup.depends_on_seed()).then(|| setup.rules.changed().collect());
        if let Some(played) = key.as_ref().and_then(|key| self.known.get(key)) {
            return Ok(played.clone());
        }
        let (game, scene) = setup.start(&mut self.game)?;
        let mut record = self.inquiry.map(|inquiry| Recorder::new(game, inquiry));
        while is_wanted() {
            match &mut record {
                Some(recorder) => recorder.play_on(game).map(drop)?,
                None => game.play_towards_end(drop)?,
            }
            if let Some(outcome) = game.outcome() {
                let played = Played { result: GameResult::new(outcome.clone(), &scene), record };
                self.known.extend(key.map(|key| (key, played.clone())));
                return Ok(played);
            }
        }
        Err(Error::invalid("the game was stopped"))
    }
}

/// A [`Worker`] on each of several threads.
pub(crate) struct Workers {
    threads: usize,
    inquiry: Option<Inquiry>,
    is_stopped: std::sync::atomic::AtomicBool,
}

impl Workers {
    /// How far a thread may run ahead of the slowest. It bounds the memory in use.
    const LEAD: usize = 256;

    pub fn new(threads: usize, inquiry: Option<Inquiry>) -> Self {
        Self { threads, inquiry, is_stopped: false.into() }
    }

    /// Plays the game that `setup` gives for each job, and reports them in the jobs' own order.
    pub fn play<J: Copy, E: From<Error>>(
        &self,
        jobs: impl Iterator<Item = J> + Clone + Send,
        setup: &(impl Fn(J) -> Setup + Sync),
        mut report: impl FnMut(J, Result<Played, Error>) -> Result<(), E>,
    ) -> Result<(), E> {
        let is_wanted = || !self.is_stopped.load(std::sync::atomic::Ordering::Relaxed);
        std::thread::scope(|scope| {
            let workers = (0..self.threads).map(|worker| {
                let (sender, results) = std::sync::mpsc::sync_channel(Self::LEAD);
                let mut share = jobs.clone().skip(worker).step_by(self.threads);
                scope.spawn(move || {
                    let mut worker = Worker::new(self.inquiry);
                    // Sending fails once the reporter has given up, and that ends the thread.
                    share.all(|job| sender.send(worker.play(setup(job), is_wanted)).is_ok())
                });
                results
            });
            let workers: Vec<_> = workers.collect();
            let games = workers.iter().cycle().map_while(|results| results.recv().ok());
            jobs.zip(games)
                .try_for_each(|(job, played)| report(job, played))
                .inspect_err(|_| self.stop())
        })
    }

    /// From now on every game is reported as an error, even one that is under way.
    pub fn stop(&self) {
        self.is_stopped.store(true, std::sync::atomic::Ordering::Relaxed);
    }
}
