//! Why a command stops, and what it says on the way.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use crate::eater;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    BadInput(#[from] eater::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

impl Failure {
    pub fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    pub(super) fn bad_input(cause: impl Display) -> Self {
        eater::Error::invalid(cause).into()
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::other(format_args!("cannot write {}: {error}", path.display()))
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic when nobody is listening.
pub(in crate::cli) fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(in crate::cli) fn warn(warnings: impl IntoIterator<Item: Display>) {
    warnings.into_iter().for_each(|warning| note(format_args!("warning: {warning}")));
}
