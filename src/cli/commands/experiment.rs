//! `experiment`: many games for each combination of rules.

use std::path::PathBuf;

use super::{
    failure::{Failure, note, warn},
    out_file::OutFile,
    output::Output,
    threads::{Threads, progress_bar},
};
use crate::{
    cli::rule_args::{RuleArgs, whole},
    eater::{
        Error,
        analysis::{
            comparison::Comparison, group::Group, history::History, median::Median,
            pairing::Pairing,
        },
        experiment::Experiment,
        files::games::GameRow,
        setup::command_line,
        shard::{Order, Shard},
        workers::Workers,
    },
    shared::fresh_seed,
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
    #[command(flatten)]
    threads: Threads,
    /// Play only share I of N, counted from 1; `report` merges the files
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard)]
    shard: Shard,
    #[command(flatten)]
    rules: RuleArgs<true>,
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let parse = || {
        let (index, count) = text.split_once('/')?;
        let number = whole(1..=u32::MAX.into());
        let (index, count) = (number(index).ok()?, number(count).ok()?);
        (index <= count).then_some(Shard { index, count })
    };
    parse().ok_or("expected I/N with I from 1 to N, such as 2/8")
}

impl RunExperiment {
    pub(super) fn run(self) -> Result<(), Failure> {
        if self.shard.count > 1 && self.rules.seed.is_none() {
            return Err(Failure::bad_input(
                "--shard needs --seed, so that every shard plays the same experiment",
            ));
        }
        let output = self.output.check(self.out.as_deref(), self.rules.scene.as_slice())?;
        let combinations = self.rules.combinations()?;
        let scene = self.rules.scene(&combinations)?;
        output.check_shape(&combinations)?;
        if let Some(named) = &scene {
            combinations.iter().try_for_each(|rules| named.scene.check_room_for_dots(rules))?;
        }
        let mut out = self.out.as_deref().map(OutFile::open).transpose()?;
        let master_seed =
            self.rules.seed.or_else(|| out.as_ref()?.master_seed()).unwrap_or_else(fresh_seed);
        let experiment = Experiment { combinations, scene, master_seed, games: self.games };

        let (name, teams) =
            experiment.scene.as_ref().map_or(("", &[][..]), |scene| (&scene.name, &scene.teams));
        let group = |rules| Group {
            history: History::new(output.inquiry().unwrap_or_default()),
            ..Group::new(rules, name, teams, Median::of_random_order())
        };
        let mut groups: Vec<_> = experiment.combinations.iter().map(group).collect();
        output.mark_baseline(&mut groups)?;
        let order = out.as_ref().map_or(Order::Together, OutFile::order);
        let mut jobs = self.shard.jobs(&experiment, order);
        let mut pairing = Pairing::new(&groups, order);

        // If a figure needs data that the file does not hold, the games already written are played again.
        let mut written_already = 0;
        if let Some(out) = &mut out {
            let must_replay =
                output.inquiry().is_some() || output.needs_starts() && !out.has_winners_starts();
            let done = if must_replay {
                written_already = out.resume(&experiment, &mut jobs.clone(), |_, _| {})?;
                written_already
            } else {
                out.resume(&experiment, &mut jobs, |job, result| {
                    groups[job.combination].add(result);
                    pairing.add(job, &result.outcome, &mut groups);
                })?
            };
            if done > 0 {
                let again =
                    if must_replay { ", which are played again for the figures" } else { "" };
                note(format_args!("resuming after {done} games{again}"));
            }
        }
        note(format_args!("master seed {master_seed}"));
        warn(self.rules.warnings());

        let counted: u64 = groups.iter().map(|group| group.tally.games()).sum();
        let progress = progress_bar(self.shard.games(&experiment) - counted)?;
        let workers = Workers::new(self.threads.start()?, output.inquiry());
        workers.play(
            jobs.zip(0..),
            &|(job, _)| experiment.setup(job),
            |(job, place), played| {
                let blame = |error: Error| {
                    let flags = command_line(experiment.setup(job).flags());
                    error.within(format_args!("game {} ({flags})", job.number))
                };
                let played = played.map_err(blame)?;
                groups[job.combination].add(&played.result);
                played.record.inspect(|record| groups[job.combination].history.add(record));
                pairing.add(job, &played.result.outcome, &mut groups);
                progress.inc(1);
                match out.as_mut().filter(|_| place >= written_already) {
                    Some(out) => out.append(&GameRow::new(&experiment, job), &played.result),
                    None => Ok(()),
                }
            },
        )?;
        drop(progress);
        pairing.settle(&mut groups);

        groups.retain(|group| group.tally.games() > 0);
        output.write(Comparison::new(groups, vec![master_seed]))
    }
}
