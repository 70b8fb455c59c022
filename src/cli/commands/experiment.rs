//! `experiment`: many games for each combination of rules.

use std::{num::NonZero, path::PathBuf, str::FromStr};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    failure::{Failure, note, warn},
    out_file::OutFile,
    output::Output,
};
use crate::{
    cli::rule_args::{RuleArgs, whole},
    eater::{
        Outcome, Rules,
        experiment::{Experiment, Job, fresh_seed},
        files::{games::GameRow, merge::Group},
        median::Median,
        summary::Tally,
    },
};

const MAX_GAMES: u64 = 100_000_000;

/// Play many eater games, and say how often a giant wins
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  boulder-bop experiment --dots 100,200,300 --games 1000 --out games.csv --plot rates.svg"
)]
pub(in crate::cli) struct RunExperiment {
    /// How many games to play for each combination
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole(1..=MAX_GAMES))]
    games: u64,
    /// Write a row a game to this file, which the same command resumes; - is standard output
    #[arg(long, value_name = "GAMES.csv")]
    out: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
    /// How many threads to play on [default: all cores]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole(1..=1024))]
    threads: Option<u64>,
    /// Play only share I of N, counted from 1; `report` merges the files
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    #[command(flatten)]
    rules: RuleArgs<true>,
}

#[derive(Clone, Copy)]
struct Shard {
    index: u64,
    count: u64,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (index, count) = text.split_once('/')?;
            let (index, count) =
                (whole(1..=u32::MAX.into())(index).ok()?, whole(1..=u32::MAX.into())(count).ok()?);
            (index <= count).then_some(Self { index, count })
        };
        parse().ok_or("expected I/N with I from 1 to N, such as 2/8")
    }
}

impl RunExperiment {
    pub(super) fn run(self) -> Result<(), Failure> {
        let Shard { index, count } = self.shard;
        if count > 1 && self.rules.seed.is_none() {
            return Err(Failure::bad_input(
                "--shard needs --seed, so that every shard plays the same experiment",
            ));
        }
        let output = self.output.check(self.out.as_deref())?;
        let combinations = self.rules.combinations()?;
        let scene = self.rules.scene(&combinations[0])?;
        let mut out = self.out.as_deref().map(OutFile::open).transpose()?;
        let master_seed =
            self.rules.seed.or_else(|| out.as_ref()?.master_seed()).unwrap_or_else(fresh_seed);
        let experiment = Experiment { combinations, scene, master_seed, games: self.games };

        let threads = self.threads.map(|threads| threads as usize);
        let threads =
            threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        // A large game spreads its own ticks over this pool, which must keep to the same number.
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build_global()
            .map_err(Failure::other)?;

        let group = |rules: &Rules| Group {
            rules: rules.clone(),
            scene: experiment.scene_name().to_owned(),
            tally: Tally::default(),
            seconds: Median::of_random_order(),
        };
        let mut groups: Vec<_> = experiment.combinations.iter().map(group).collect();
        let places = (index - 1..experiment.total()).step_by(count as usize);
        let mut to_play = places.size_hint().0 as u64;
        let mut count_in = |job: Job, outcome: &Outcome| groups[job.combination].add(outcome);
        let mut jobs = places.map(|place| experiment.job(place));
        if let Some(out) = &mut out {
            let done = out.resume(&experiment, &mut jobs, &mut count_in)?;
            if done > 0 {
                note(format_args!("resuming after {done} games"));
            }
            to_play -= done;
        }
        note(format_args!("master seed {master_seed}"));
        warn(self.rules.warnings());
        if experiment.scene.is_some() && experiment.games > 1 {
            note(
                "warning: a scene has no chance in it, so its games are all alike and the intervals mean nothing",
            );
        }

        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
        let progress = ProgressBar::new(to_play).with_style(style.map_err(Failure::other)?);
        let played = experiment.play(jobs, threads, |job, outcome| {
            // To the file's nine decimals, so that a resumed run and `report` give the same median.
            let seconds = format!("{:.9}", outcome.seconds).parse().unwrap_or(outcome.seconds);
            count_in(job, &Outcome { seconds, ..outcome.clone() });
            progress.inc(1);
            out.as_mut().map_or(Ok(()), |out| out.append(&GameRow::new(&experiment, job), &outcome))
        });
        progress.finish_and_clear();
        played?;

        groups.retain(|group| group.tally.games() > 0);
        output.write(groups)
    }
}
