//! Game time. Each world has its own, so games run side by side at any pace.

use bevy::prelude::*;

/// The span of game seconds that one run of the schedule plays. Its end belongs to it.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    pub start: f64,
    pub end: f64,
    /// Set when a system left the rest of the span for another run.
    pub unfinished: Option<Unfinished>,
}

/// Why a span must be played on, or again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unfinished {
    /// Meals up to this time changed so much that a fresh tree is the quicker way on.
    ResumeAt(f64),
    /// Nothing was played, because the contacts would not fit. Those until this time may.
    RetryUntil(f64),
}

impl Clock {
    pub fn spanning(start: f64, end: f64) -> Self {
        Self { start, end, unfinished: None }
    }
}
