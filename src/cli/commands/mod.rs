//! The commands that need no window, and how a failure becomes an exit status.

mod destination;
mod experiment;
mod failure;
mod figures;
mod logged_game;
mod out_file;
mod output;
mod report;
mod simulate;
mod summary;
mod threads;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

pub(crate) use self::failure::Failure;
use self::failure::{note, warn};
use super::args::{self, Args, View, WindowCommand};

#[derive(Subcommand)]
pub(super) enum Command {
    Simulate(simulate::Simulate),
    Experiment(experiment::RunExperiment),
    Report(report::Report),
}

/// Runs the command in the program's arguments. Those for the window go to `open_window`.
pub(crate) fn run(open_window: impl FnOnce(View) -> Result<(), Failure>) -> ExitCode {
    let result = match Args::parse().command {
        None => open_window(View::Title),
        Some(args::Command::Window(command)) => {
            if let WindowCommand::Eater { rules, .. } = &command {
                warn(rules.warnings());
            }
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
