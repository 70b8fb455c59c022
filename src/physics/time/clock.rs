//! Game time. Each world has its own, so games run side by side at any pace. Its kinds share it.

use std::ops::RangeInclusive;

use bevy::prelude::*;

/// The most contacts held at once, which is also the most that can share an instant.
pub(crate) const MAX_CONTACTS: usize = 10_000_000;

/// The most times that a game may react to hits at one instant. Past that it is taken to be in a loop.
pub const MAX_REACTIONS: u32 = 10_000;

/// How far a world's game has been played, in game seconds from its start.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Clock {
    pub(in crate::physics) start: f64,
    pub(in crate::physics) end: f64,
    /// Where the caller of the stepper wants to get to.
    pub(in crate::physics) goal: f64,
    /// The time of the hit at which this run of the schedule resumes the slice; none in the first run.
    pub(in crate::physics) resumed_at: Option<f64>,
    /// The time of the hits that the game is now being shown.
    pub(in crate::physics) shown_hit: Option<f64>,
    /// Why the latest slice was not played to its planned end, if it was not.
    pub(in crate::physics) interruption: Option<Interruption>,
    /// How far this run of the schedule has got with no stage left out.
    pub(in crate::physics) stage: Stage,
}

/// The stages of a run of the schedule, in order. A game's run condition may leave any of them out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Begun,
    Moved,
    Turned,
    Indexed,
    Searched,
    Reported,
    Played,
}

impl Clock {
    pub(in crate::physics) fn at(time: f64) -> Self {
        Self { start: time, end: time, ..default() }
    }

    /// Whether a stage has work to do: all those before it have run, and none has stopped the slice.
    pub(in crate::physics) fn enter(&mut self, stage: Stage) -> bool {
        let is_next = stage as u8 == self.stage as u8 + 1;
        if is_next {
            self.stage = stage;
        }
        is_next && self.interruption.is_none()
    }

    /// The time that the bodies' components describe: the end of the current slice, or of the latest one.
    pub fn now(&self) -> f64 {
        self.end
    }

    /// The span of the latest slice. For a system after [`Eating`](crate::physics::PhysicsSystems::Eating),
    /// it is the part of the slice that this run of the schedule has played.
    pub fn slice(&self) -> RangeInclusive<f64> {
        let end =
            if let Some(Interruption::HitAt(time)) = self.interruption { time } else { self.end };
        self.resumed_at.unwrap_or(self.start)..=end
    }
}

/// Why a slice stops early.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interruption {
    /// It was played up to a hit, or through a bounce, at this time. Another pass goes on from there, with the same tree.
    HitAt(f64),
    /// It was played up to this time, which may be its start. The next slice goes on with a new tree.
    ResumeAt(f64),
    /// None of it was played, and no other slice would help.
    Failed(StepError),
}

/// Why a tick cannot be played. The world is left as it was at [`Clock::now`].
///
/// If a kind fails after another has played, the clock shows how far that one got. No kind then moves until the one
/// that failed has caught up.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// More pairs touch at once than memory is set aside for.
    #[error("more than {MAX_CONTACTS} pairs touch at {time:.3} game seconds, which is the limit")]
    TooCrowded {
        /// When, in game seconds.
        time: f64,
    },
    /// The game's reactions to hits have made new hits at one instant, 10,000 times over.
    #[error("reactions to hits keep making new hits at {time:.3} game seconds")]
    EndlessReactions {
        /// When, in game seconds.
        time: f64,
    },
    /// The time to play until is infinite, or not a number.
    #[error("the time to play until is not finite")]
    EndlessTick,
}
