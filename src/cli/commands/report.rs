//! `report`: the summary of games files that already exist.

use std::path::PathBuf;

use super::{
    failure::{Failure, warn},
    output::Output,
};
use crate::eater::files::{self, merge::Merge};

/// Merge games files into one summary, naming gaps and duplicates
#[derive(clap::Args)]
#[command(after_help = "Example:\n  boulder-bop report shard-*.csv --plot rates.svg")]
pub(in crate::cli) struct Report {
    /// Files written by `experiment --out`; - is standard input
    #[arg(value_name = "GAMES.csv", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Report {
    pub(super) fn run(self) -> Result<(), Failure> {
        let output = self.output.check(None)?;
        let mut merge = Merge::default();
        for path in &self.files {
            let name = path.display().to_string();
            files::read(path)
                .and_then(|bytes| merge.add_file(&name, &bytes))
                .map_err(|error| error.within(&name))?;
        }
        warn(merge.warnings());
        if merge.groups.is_empty() {
            return Err(Failure::bad_input("the files hold no games"));
        }
        output.write(merge.groups)
    }
}
