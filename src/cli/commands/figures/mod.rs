//! The SVG figures. They are for print, so nothing in them rests on colour alone.

mod axes;
mod curve;
mod heat_map;
mod history;
mod page;
mod panel;
mod picture;
mod rows;
mod shading;
mod starts;

use indicatif::HumanCount;

pub(super) use self::{
    history::history, page::Figure, picture::picture, rows::teams, starts::starts,
};
use crate::eater::{
    Rule, Rules,
    analysis::{comparison::Comparison, tally::Tally},
};

/// How the giants' win rate is drawn.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Shape {
    /// Against the numeric rule with the most values, a line for each setting of the others
    Curve,
    /// Over the two numeric rules with the most values
    HeatMap,
    /// A row for each combination
    Points,
}

impl Shape {
    pub fn check(self, combinations: &[Rules]) -> Result<(), &'static str> {
        let is_varied = |rule: &Rule| {
            combinations.windows(2).any(|pair| pair[0].number(*rule) != pair[1].number(*rule))
        };
        match (self, Rule::ALL.into_iter().filter(is_varied).count()) {
            (Self::Curve, 0) => Err("a curve needs a numeric rule with several values"),
            (Self::HeatMap, 0 | 1) => Err("a heat map needs two numeric rules with several values"),
            _ => Ok(()),
        }
    }
}

/// How often a giant wins, in the `shape` asked for or else in the one that suits.
pub(super) fn rates(results: &Comparison, shape: Option<Shape>) -> Figure {
    let axes = results.axes();
    let is_wide = |rule| results.values(rule).len() >= 3;
    match (shape, &axes[..]) {
        (Some(Shape::Points), _) | (_, []) => rows::points(results),
        (Some(Shape::HeatMap), &[across, up, ..]) => heat_map::heat_map(results, [across, up]),
        (None, &[across, up, ..]) if is_wide(up) => heat_map::heat_map(results, [across, up]),
        (_, &[across, ..]) => curve::curve(results, across),
    }
}

/// What the bars of a figure mean.
fn about_intervals(results: &Comparison) -> &'static str {
    match results.groups.iter().any(|group| group.tally.depends_on_seed) {
        true => "Bars are 95% intervals.",
        false => "A scene with no random dots has one outcome, so there are no intervals.",
    }
}

/// As in "12 undecided"; none if every game is decided.
fn undecided_in(tally: &Tally) -> Option<String> {
    (tally.undecided() > 0).then(|| format!("{} undecided", HumanCount(tally.undecided())))
}

/// The line under any figure in which some games are undecided.
pub(super) fn about_undecided(results: &Comparison) -> Option<String> {
    let [undecided, games] = results.undecided();
    (undecided > 0).then(|| {
        format!(
            "{} of {} undecided at the time limit. Rates of wins are of the decided games, and their \
             intervals allow for the undecided going either way.",
            HumanCount(undecided),
            counted(games, "game"),
        )
    })
}

/// The lines at the foot of every figure, from which it could be made again.
pub(super) fn provenance(results: &Comparison, master_seeds: &[u64]) -> [String; 2] {
    let counts = || results.groups.iter().map(|group| group.tally.games());
    let [least, most] = [counts().min(), counts().max()].map(Option::unwrap_or_default);
    let games = match least == most {
        true => counted(most, "game"),
        false => format!("{} to {}", HumanCount(least), counted(most, "game")),
    };
    let each = if results.groups.len() > 1 { " for each combination" } else { "" };
    let seeds = match master_seeds {
        [] => "each with its own seed".to_owned(),
        [seed] => format!("seed {seed}"),
        seeds if seeds.len() > 8 => format!("{} master seeds", seeds.len()),
        seeds => {
            format!("seeds {}", seeds.iter().map(u64::to_string).collect::<Vec<_>>().join(", "))
        }
    };
    let scene = results.shared_scene().map(|name| format!("scene {name}"));
    let fixed: Vec<_> = scene.into_iter().chain(results.fixed()).collect();
    [format!("{games}{each}, {seeds}."), format!("Fixed rules: {}.", fixed.join(", "))]
}

fn counted(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}
