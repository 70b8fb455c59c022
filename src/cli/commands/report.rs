//! `report`: the summary of games files that already exist.

use std::path::PathBuf;

use super::{
    failure::{Failure, warn},
    output::{CheckedOutput, Output},
    threads::{Threads, progress_bar},
};
use crate::eater::{
    analysis::{comparison::Comparison, group::Group, history::History},
    files::{self, merge::Merge},
    setup::Setup,
    workers::Workers,
};

/// Merge games files into one summary, naming gaps and duplicates
#[derive(clap::Args)]
#[command(after_help = "Example:\n  boulder-bop report shard-*.csv --plot rates.svg")]
pub(in crate::cli) struct Report {
    /// Files written by `experiment --out`; - is standard input
    #[arg(value_name = "GAMES.csv", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    threads: Threads,
}

impl Report {
    pub(super) fn run(self) -> Result<(), Failure> {
        let output = self.output.check(None, &self.files)?;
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
        let rules: Vec<_> = merge.groups.iter().map(|group| group.rules.clone()).collect();
        output.check_shape(&rules)?;
        output.mark_baseline(&mut merge.groups)?;
        self.replay(&mut merge, &output)?;
        merge.pair();
        let master_seeds = merge.master_seeds().into_iter().collect();
        output.write(Comparison::new(merge.groups, master_seeds))
    }

    /// Plays games again for what a figure needs and their rows do not hold.
    fn replay(&self, merge: &mut Merge, output: &CheckedOutput) -> Result<(), Failure> {
        let is_needed = |group: &Group| {
            output.inquiry().is_some() || output.needs_starts() && group.lacks_starts()
        };
        if let Some(group) = merge.groups.iter().find(|group| is_needed(group) && group.has_scene())
        {
            return Err(Failure::bad_input(format_args!(
                "that output needs the games played again, and a games file does not hold the \
                 bodies of {:?}; give the flag to the experiment's own command",
                group.scene
            )));
        }
        if !merge.groups.iter().any(is_needed) {
            return Ok(());
        }
        let mut games = merge.games();
        games.retain(|&(group, _)| is_needed(&merge.groups[group]));
        let rules: Vec<_> = merge.groups.iter().map(|group| group.rules.clone()).collect();
        for group in merge.groups.iter_mut().filter(|group| is_needed(group)) {
            group.starts = Default::default();
            group.history = History::new(output.inquiry().unwrap_or_default());
        }
        let progress = progress_bar(games.len() as u64)?;
        let workers = Workers::new(self.threads.start()?, output.inquiry());
        let setup =
            |(group, seed): (usize, u64)| Setup { rules: rules[group].clone(), scene: None, seed };
        workers.play(games.iter().copied(), &setup, |(group, _), played| {
            let (played, Group { starts, history, rules, .. }) =
                (played?, &mut merge.groups[group]);
            starts.add(&played.result, rules.arena);
            played.record.inspect(|record| history.add(record));
            progress.inc(1);
            Ok(())
        })
    }
}
