//! An experiment's summary: a row for each combination.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use super::write::{csv_writer, guarded, io_error};
use crate::eater::{
    RuleId, Team,
    analysis::{
        comparison::Comparison,
        group::Group,
        power_law::{PowerLaw, Thinning},
        scale::short,
        tally::Tally,
    },
};

/// A value of the summary. Numbers are formatted once, so that CSV and JSON agree to the digit.
pub(crate) enum Cell {
    /// Empty where there is no such figure.
    Number(String),
    /// A word of ours, such as `exact` or `600x400`.
    Word(String),
    /// A user's text.
    Text(String),
}

impl Cell {
    const EMPTY: Self = Self::Number(String::new());

    pub(super) fn of_rule(group: &Group, rule: RuleId) -> Self {
        let value = group.rules.get(rule);
        if rule.is_number() { Self::Number(value) } else { Self::Word(value) }
    }

    pub(super) fn of_count(count: u64) -> Self {
        Self::Number(count.to_string())
    }

    pub(super) fn of_figure(figure: impl Into<Option<f64>>) -> Self {
        Self::Number(figure.into().map(|figure| format!("{figure:.6}")).unwrap_or_default())
    }

    /// To nine significant digits, for a figure that may be very large or very small.
    pub(super) fn of_any_size(figure: f64) -> Self {
        Self::Number(short(figure, 9))
    }

    /// A value, and the two ends of its interval.
    fn of_estimate(value: Option<f64>, interval: Option<[f64; 2]>) -> [Self; 3] {
        let [low, high] = [0, 1].map(|end| interval.map(|ends| ends[end]));
        [value, low, high].map(Self::of_figure)
    }

    pub(super) fn into_field(self) -> String {
        match self {
            Self::Number(field) | Self::Word(field) => field,
            Self::Text(text) => guarded(&text).into_owned(),
        }
    }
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

const DIFFERENCE: [&str; 5] =
    ["paired_games", "difference", "difference_low", "difference_high", "difference_verdict"];

pub(super) const FIT: [&str; 10] = [
    "fit",
    "fit_games",
    "fit_from_seconds",
    "fit_to_seconds",
    "bodies_exponent",
    "bodies_exponent_low",
    "bodies_exponent_high",
    "energy_exponent",
    "energy_exponent_low",
    "energy_exponent_high",
];

pub(crate) fn columns(results: &Comparison, teams: &BTreeSet<Team>) -> Vec<String> {
    let rules = |rules: &'static [RuleId]| rules.iter().map(|rule| rule.column());
    let before = rules(RuleId::LEADING).chain(["scene"]).chain(RESULTS).chain(rules(RuleId::ADDED));
    let fit = FIT.into_iter().filter(|_| results.fit().is_some());
    let after = DIFFERENCE.into_iter().chain(rules(RuleId::LAST)).chain(fit);
    let wins = teams.iter().map(|team| format!("wins_{team}"));
    before.map(String::from).chain(wins).chain(after.map(String::from)).collect()
}

pub(crate) fn counts(tally: &Tally) -> [u64; 4] {
    [tally.games(), tally.giant_wins(), tally.wins_of(&Team::White), tally.undecided()]
}

/// The row of the group at `place`.
pub(crate) fn cells(results: &mut Comparison, place: usize, teams: &BTreeSet<Team>) -> Vec<Cell> {
    let median = results.groups[place].seconds.get();
    let (group, difference) = (&results.groups[place], results.difference(place));
    let rate = group.tally.giant_rate();
    let rules = |rules: &'static [RuleId]| rules.iter().map(|&rule| Cell::of_rule(group, rule));
    rules(RuleId::LEADING)
        .chain([Cell::Text(group.scene.clone())])
        .chain(counts(&group.tally).map(Cell::of_count))
        .chain(Cell::of_estimate(rate.value, rate.interval))
        .chain([Cell::of_figure(median)])
        .chain(rules(RuleId::ADDED))
        .chain(teams.iter().map(|team| Cell::of_count(group.tally.wins_of(team))))
        .chain([difference.map_or(Cell::EMPTY, |_| Cell::of_count(group.pairs.seeds()))])
        .chain(Cell::of_estimate(
            difference.and_then(|it| it.value),
            difference.and_then(|it| it.interval),
        ))
        .chain([difference.map_or(Cell::EMPTY, |it| Cell::Word(it.verdict().into()))])
        .chain(rules(RuleId::LAST))
        .chain(results.fit().into_iter().flat_map(|fit| fit_cells(group, fit)))
        .collect()
}

pub(super) fn fit_cells(
    Group { history, tally, .. }: &Group,
    fit: Thinning,
) -> impl Iterator<Item = Cell> {
    let [bodies, _] = &history.laws;
    let span = [0, 1].map(|end| Cell::of_figure(bodies.ends().map(|ends| ends[end].0)));
    let exponent = |PowerLaw { exponent, .. }: &PowerLaw| {
        let margin = exponent.margin().filter(|_| tally.depends_on_seed);
        let interval = margin.map(|margin| [exponent.value - margin, exponent.value + margin]);
        Cell::of_estimate((exponent.count > 0).then_some(exponent.value), interval)
    };
    let range = [Cell::Word(fit.to_string()), Cell::of_count(bodies.exponent.count)];
    range.into_iter().chain(span).chain(history.laws.iter().flat_map(exponent))
}

pub(crate) fn write(results: &mut Comparison, out: &mut impl Write) -> io::Result<()> {
    let (teams, mut writer) = (results.teams(), csv_writer(out));
    writer.write_record(columns(results, &teams)).map_err(io_error)?;
    for place in 0..results.groups.len() {
        let fields = cells(results, place, &teams).into_iter().map(Cell::into_field);
        writer.write_record(fields).map_err(io_error)?;
    }
    writer.flush()
}
