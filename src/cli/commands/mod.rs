//! The commands that need no window, and how a failure becomes an exit status.

mod experiment;
mod out_file;
mod output;
mod plot;
mod report;
mod simulate;

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use super::args::{self, Args, View};
use crate::eater;

#[derive(Subcommand)]
pub(super) enum Command {
    Simulate(simulate::Simulate),
    Experiment(experiment::RunExperiment),
    Report(report::Report),
}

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

    fn bad_input(cause: impl Display) -> Self {
        eater::Error::invalid(cause).into()
    }

    fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::other(format_args!("cannot write {}: {error}", path.display()))
    }
}

/// Runs the command in the program's arguments. Those for the window go to `open_window`.
pub(crate) fn run(open_window: impl FnOnce(View) -> Result<(), Failure>) -> ExitCode {
    let result = match Args::parse().command {
        None => open_window(View::Title),
        Some(args::Command::Window(command)) => {
            command.view().map_err(Failure::from).and_then(open_window)
        }
        Some(args::Command::Headless(Command::Simulate(command))) => command.run(),
        Some(args::Command::Headless(Command::Experiment(command))) => command.run(),
        Some(args::Command::Headless(Command::Report(command))) => command.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            note(format_args!("error: {failure}"));
            ExitCode::from(if matches!(failure, Failure::BadInput(_)) { 2 } else { 1 })
        }
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic when nobody is listening.
fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
