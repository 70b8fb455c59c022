//! The summary of an experiment: a row a combination, as a table, CSV or JSON.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    destination::{Contents, Destination, check_distinct, is_standard_output},
    failure::Failure,
    plot,
};
use crate::eater::{
    Collisions, Rule, Team,
    files::{csv_writer, guarded, io_error, merge::Group},
};

#[derive(clap::Args)]
pub(super) struct Output {
    /// Draw the giants' win rate against what was varied; - is standard output
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// How to print the summary
    #[arg(long, value_enum, default_value_t = Format::Table, ignore_case = true)]
    format: Format,
}

/// An [`Output`] that is known to be writable.
pub(super) struct CheckedOutput {
    plot: Option<Destination>,
    format: Format,
    /// If so, the summary goes to standard error.
    is_stdout_taken: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

/// A value of the summary. Numbers are spelt once, so that CSV and JSON agree to the digit.
enum Cell {
    Number(String),
    /// A word of ours, such as `exact` or `600x400`.
    Word(String),
    /// A user's text.
    Text(String),
}

impl Output {
    /// Finds what is wrong before the first game, and not after the last. `out` is the games file.
    pub fn check(&self, out: Option<&Path>) -> Result<CheckedOutput, Failure> {
        let plot = self.plot.as_deref();
        check_distinct(&[("--out", out), ("--plot", plot)])?;
        Ok(CheckedOutput {
            plot: plot.map(|path| Destination::check("--plot", path, Contents::Svg)).transpose()?,
            format: self.format,
            is_stdout_taken: out.into_iter().chain(plot).any(is_standard_output),
        })
    }
}

impl CheckedOutput {
    pub fn write(&self, mut groups: Vec<Group>) -> Result<(), Failure> {
        // One order, however the lists were typed and whichever shard was read first.
        groups.sort_by(|a, b| {
            let key = |Group { rules, scene, .. }: &Group| {
                let numbers = [
                    f64::from(rules.dots),
                    f64::from(rules.giants),
                    rules.giant_mass,
                    rules.absorb,
                    rules.speed,
                ];
                let is_frames = rules.collisions == Collisions::Frames;
                (
                    numbers.map(f64::to_bits),
                    is_frames,
                    Rule::ALL.map(|rule| rules.get(rule)),
                    scene.clone(),
                )
            };
            key(a).cmp(&key(b))
        });
        let out: Box<dyn Write> =
            if self.is_stdout_taken { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
        let mut out = io::BufWriter::new(out);
        let printed = match self.format {
            Format::Table => table(&mut groups, &mut out),
            Format::Csv => csv(&mut groups, &mut out),
            Format::Json => json(&mut groups, &mut out),
        };
        let printed = printed.and_then(|()| out.flush());
        // The plot is wanted even if the reader of the summary has gone.
        if let Some(destination) = &self.plot {
            let svg = plot::svg(&groups).map_err(Failure::other)?;
            destination.write(|out| Ok(out.write_all(svg.as_bytes())?))?;
        }
        Ok(printed?)
    }
}

/// The rules that differ between the groups.
pub(super) fn varied(groups: &[Group]) -> Vec<Rule> {
    let differs = |&rule: &Rule| {
        groups.windows(2).any(|pair| pair[0].rules.get(rule) != pair[1].rules.get(rule))
    };
    Rule::ALL.into_iter().filter(differs).collect()
}

const RESULTS: [&str; 8] = [
    "games",
    "giant_wins",
    "white_wins",
    "undecided",
    "giant_rate",
    "giant_rate_low",
    "giant_rate_high",
    "median_seconds",
];

fn columns() -> impl Iterator<Item = &'static str> {
    Rule::ALL.map(Rule::column).into_iter().chain(["scene"]).chain(RESULTS)
}

fn cells(Group { rules, scene, tally, seconds }: &mut Group) -> Vec<Cell> {
    let rules = Rule::ALL
        .map(|rule| if rule.is_number() { Cell::Number } else { Cell::Word }(rules.get(rule)));
    let counts =
        [tally.games(), tally.giant_wins(), tally.wins_of(&Team::White), tally.undecided()];
    let rate = tally.rate(tally.giant_wins());
    let figures = [rate.value, rate.low, rate.high, seconds.get().unwrap_or_default()];
    let numbers = counts
        .map(|count| count.to_string())
        .into_iter()
        .chain(figures.map(|figure| format!("{figure:.6}")));
    rules.into_iter().chain([Cell::Text(scene.clone())]).chain(numbers.map(Cell::Number)).collect()
}

fn csv(groups: &mut [Group], out: &mut impl Write) -> io::Result<()> {
    let mut writer = csv_writer(out);
    writer.write_record(columns()).map_err(io_error)?;
    for group in groups {
        let fields = cells(group).into_iter().map(|cell| match cell {
            Cell::Number(field) | Cell::Word(field) => field,
            Cell::Text(text) => guarded(&text).into_owned(),
        });
        writer.write_record(fields).map_err(io_error)?;
    }
    writer.flush()
}

fn json(groups: &mut [Group], out: &mut impl Write) -> io::Result<()> {
    let object = |group| {
        let values = cells(group).into_iter().map(|cell| match cell {
            Cell::Number(digits) => digits.parse().unwrap_or_default(),
            Cell::Word(text) | Cell::Text(text) => serde_json::Value::String(text),
        });
        columns().map(String::from).zip(values).collect::<serde_json::Map<_, _>>()
    };
    serde_json::to_writer_pretty(&mut *out, &groups.iter_mut().map(object).collect::<Vec<_>>())?;
    writeln!(out)
}

fn table(groups: &mut [Group], out: &mut impl Write) -> io::Result<()> {
    let varied = varied(groups);
    let Some(first) = groups.first() else {
        return writeln!(out, "This shard has no games.");
    };
    let has_random_bodies = groups.iter().any(|group| group.scene.is_empty());
    let matters = |rule: &Rule| has_random_bodies || !rule.is_about_random_bodies();
    let fixed = Rule::ALL.into_iter().filter(|rule| !varied.contains(rule)).filter(matters);
    let fixed: Vec<_> =
        fixed.map(|rule| format!("{} {}", rule.flag(), first.rules.get(rule))).collect();
    for line in fixed.chunks(6) {
        writeln!(out, "{}", line.join(", "))?;
    }
    writeln!(out)?;

    let has_scenes = groups.iter().any(|group| !group.scene.is_empty());
    let results = [
        "games",
        "giant wins",
        "white wins",
        "undecided",
        "giant rate",
        "95% interval",
        "median s",
    ];
    let header =
        varied.iter().map(|rule| rule.flag()).chain(has_scenes.then_some("scene")).chain(results);
    let mut rows = vec![header.map(String::from).collect::<Vec<_>>()];
    for Group { rules, scene, tally, seconds } in groups {
        let rate = tally.rate(tally.giant_wins());
        let counts =
            [tally.games(), tally.giant_wins(), tally.wins_of(&Team::White), tally.undecided()];
        let mut row: Vec<_> = varied.iter().map(|&rule| rules.get(rule)).collect();
        row.extend(has_scenes.then(|| scene.escape_debug().to_string()));
        row.extend(counts.map(|count| count.to_string()));
        row.push(format!("{:.1}%", 100.0 * rate.value));
        row.push(format!("{:.1} to {:.1}%", 100.0 * rate.low, 100.0 * rate.high));
        row.push(format!("{:.1}", seconds.get().unwrap_or_default()));
        rows.push(row);
    }
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    rows.iter().try_for_each(|row| {
        let cells: Vec<_> =
            row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}")).collect();
        writeln!(out, "{}", cells.join("  "))
    })
}
