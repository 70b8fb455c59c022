//! An arcade game and a dots-eat-dots laboratory on one exact collision core.
//!
//! Dependencies point one way: the window and the command line use [`eater`] and [`bop`], which
//! use [`physics`], which uses [`geometry`].

pub mod bop;
mod cli;
pub mod eater;
pub mod geometry;
#[cfg(feature = "gui")]
pub mod gui;
pub mod physics;

use std::process::ExitCode;

#[cfg(all(target_arch = "wasm32", not(feature = "gui")))]
compile_error!("a page has no command line, so the web build needs the `gui` feature");

/// Runs the program on its arguments, or on the web on the options in the page's address.
#[cfg(not(target_arch = "wasm32"))]
pub fn run() -> ExitCode {
    cli::run(|view| {
        #[cfg(feature = "gui")]
        return gui::run(launch(view)).map_err(cli::Failure::other);
        #[cfg(not(feature = "gui"))]
        Err(cli::Failure::other(format_args!(
            "this build has no window to show {view} in; `boulder-bop simulate` needs none"
        )))
    })
}

/// Runs the program on its arguments, or on the web on the options in the page's address.
#[cfg(target_arch = "wasm32")]
pub fn run() -> ExitCode {
    let launch = cli::view_from_link(&gui::page::query()).map_or_else(gui::Launch::BadLink, launch);
    gui::run(launch).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
fn launch(view: cli::View) -> gui::Launch {
    match view {
        cli::View::Title => gui::Launch::Title,
        cli::View::Play { seed } => gui::Launch::Play { seed },
        cli::View::Eater(setup) => gui::Launch::Eater(setup),
    }
}
