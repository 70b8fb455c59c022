//! The flag that says how many threads play.

use std::num::NonZero;

use super::failure::Failure;
use crate::cli::rule_args::whole;

#[derive(clap::Args)]
pub(super) struct Threads {
    /// How many threads to play on [default: all cores]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole(1..=1024))]
    threads: Option<u64>,
}

impl Threads {
    /// Returns the thread count, and gives the same count to rayon's pool, which a large game's ticks use.
    pub fn start(&self) -> Result<usize, Failure> {
        let all = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or_else(all, |threads| threads as usize);
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build_global()
            .map_err(Failure::other)?;
        Ok(threads)
    }
}

/// A bar that counts games, and shows only on a terminal.
pub(super) fn progress_bar(games: u64) -> Result<indicatif::ProgressBar, Failure> {
    let template = "{wide_bar} {human_pos}/{human_len} games, {eta} left";
    let style = indicatif::ProgressStyle::with_template(template).map_err(Failure::other)?;
    let bar = indicatif::ProgressBar::new(games).with_style(style);
    Ok(bar.with_finish(indicatif::ProgressFinish::AndClear))
}
