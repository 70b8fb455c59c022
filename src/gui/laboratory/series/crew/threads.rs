//! The desktop's crew: the same workers that `experiment` uses.

use std::{
    num::NonZero,
    sync::{
        Arc,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use bevy::platform::cell::SyncCell;

use super::Leg;
use crate::eater::{
    Error,
    workers::{Played, Workers},
};

pub struct Crew {
    workers: Arc<Workers>,
    games: SyncCell<Receiver<Result<Played, Error>>>,
}

impl Crew {
    pub fn start(leg: Leg) -> Self {
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        let (workers, (sender, games)) =
            (Arc::new(Workers::new(threads, leg.inquiry)), mpsc::channel());
        let crew = Self { workers: workers.clone(), games: SyncCell::new(games) };
        thread::spawn(move || {
            let report = |_, played| sender.send(played).map_err(Error::invalid);
            workers.play(leg.jobs(), &|job| leg.experiment.setup(job), report)
        });
        crew
    }

    /// None while that game is still being played.
    pub fn next_game(&mut self) -> Option<Result<Played, Error>> {
        match self.games.get().try_recv() {
            Ok(played) => Some(played),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Error::invalid("The series has crashed."))),
        }
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.workers.stop();
    }
}
