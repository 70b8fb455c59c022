//! What the simulation refuses.

use std::fmt::Display;

use crate::physics::{MAX_CONTACTS, StepError};

/// Why a game cannot be set up or played on. The message names the cause.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule, a body or a file is malformed or past its limit.
    #[error("{0}")]
    Invalid(String),
    /// More pairs touch at once than memory is set aside for.
    #[error(
        "more than {MAX_CONTACTS} pairs touch at {time:.3} game seconds, which is the limit; \
         use fewer or smaller bodies, or a larger arena"
    )]
    TooCrowded {
        /// When, in game seconds.
        time: f64,
    },
}

impl Error {
    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::Invalid(cause.to_string())
    }

    /// Not a `From` impl: a second one would break type inference for `?` in programs that use this crate.
    pub(crate) fn from_step(error: StepError) -> Self {
        match error {
            StepError::TooCrowded { time } => Self::TooCrowded { time },
            other => Self::invalid(other),
        }
    }

    /// The same error, prefixed with where it happened.
    pub(crate) fn within(self, place: impl Display) -> Self {
        Self::Invalid(format!("{place}: {self}"))
    }
}

/// A user's text for a message: cut short, and with control characters made visible.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
