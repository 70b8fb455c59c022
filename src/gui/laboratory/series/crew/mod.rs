//! Plays a stretch of a series off the window's own thread: on threads, or in a page on Web Workers.
//!
//! A `Crew` starts on a [`Leg`], reports its games in order, and stops when it is dropped.

#[cfg(not(target_arch = "wasm32"))]
mod threads;
#[cfg(target_arch = "wasm32")]
mod web_workers;

use std::ops::Range;

#[cfg(not(target_arch = "wasm32"))]
pub use self::threads::Crew;
#[cfg(target_arch = "wasm32")]
pub use self::web_workers::Crew;
use crate::eater::{
    analysis::recorder::Inquiry,
    experiment::{Experiment, Job},
};

/// A crew goes on while its window is hidden and takes nothing in, so these bound what can pile up.
const MOST_GAMES: u64 = 50_000;
const MOST_MEASURED_GAMES: u64 = 2_000;

pub struct Leg {
    experiment: Experiment,
    inquiry: Option<Inquiry>,
    /// In the order of the experiment's jobs.
    places: Range<u64>,
    /// For each combination, how many games it has already. Those are skipped.
    had: Vec<u64>,
}

impl Leg {
    /// As many of `places` as a crew takes at once.
    pub fn new(
        experiment: Experiment,
        inquiry: Option<Inquiry>,
        places: Range<u64>,
        had: Vec<u64>,
    ) -> Self {
        let most = if inquiry.is_some() { MOST_MEASURED_GAMES } else { MOST_GAMES };
        Self { experiment, inquiry, places: places.start..places.end.min(places.start + most), had }
    }

    pub fn jobs(&self) -> impl Iterator<Item = Job> + Clone {
        let jobs = self.places.clone().map(|place| self.experiment.job(place));
        jobs.filter(|job| job.number >= self.had[job.combination])
    }
}
