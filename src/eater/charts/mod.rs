//! Charts of many games. A [`Chart`] says what it shows, `layout` turns that into marks, and a painter draws them:
//! `svg` for a file, and the laboratory's own for the window.

pub(crate) mod layout;
mod picture;
mod rates;
mod starts;
mod svg;
mod time;
pub(crate) mod words;

pub(crate) use self::picture::{Look, picture};
use self::{
    layout::{grid::Grid, lines::Lines, rows::Rows, sheet::KeyEntry},
    words::{counted, games_in},
};
pub(crate) use self::{
    rates::{curve, heat_map, points, teams},
    starts::starts,
    time::{history, masses},
};
use crate::{eater::analysis::comparison::Comparison, shared::grouped};

/// More would not be a figure that anyone could print.
const MOST_SECTIONS: usize = 24;

#[derive(Debug, PartialEq)]
pub(crate) struct Chart {
    title: String,
    /// As in "1,000 games each, 12 undecided".
    games: String,
    /// The scene that all its games share, and their rules where those are not the classic ones.
    changes: Vec<String>,
    /// A screen has room for the first only.
    sections: Vec<Section>,
    /// For all its plots.
    key: Vec<KeyEntry>,
    small_print: SmallPrint,
}

/// What a page has room for, and a screen has not.
#[derive(Debug, Default, PartialEq)]
struct SmallPrint {
    how_to_read: String,
    shades: Option<Shades>,
    notes: Vec<String>,
    /// Enough to make the chart again.
    sources: Vec<String>,
    left_out: Option<String>,
}

/// What the shades of cells stand for.
#[derive(Debug, PartialEq)]
struct Shades {
    title: &'static str,
    /// Each at its depth, from 0 to 1.
    ticks: Vec<(f64, String)>,
}

/// Plots that lie side by side.
#[derive(Debug, PartialEq)]
struct Section {
    heading: String,
    plots: Vec<Plot>,
}

#[derive(Debug, PartialEq)]
struct Plot {
    heading: String,
    form: Form,
    key: Vec<KeyEntry>,
}

#[derive(Debug, PartialEq)]
enum Form {
    Rows(Rows),
    Lines(Lines),
    Grid(Grid),
}

impl Chart {
    /// With no plots yet.
    fn new(title: &str, how_to_read: &str, results: &Comparison) -> Self {
        let scene = results.shared_scene().map(|name| format!("scene {name}"));
        let [undecided, games] = results.undecided();
        let about_undecided = (undecided > 0).then(|| {
            format!(
                "{} of {} undecided at the time limit. Rates of wins are of the decided games, and their \
                 intervals allow for the undecided going either way.",
                grouped(undecided),
                counted(games, "game"),
            )
        });
        let is_several = results.groups.len() > 1;
        let each = |words| if is_several { words } else { "" };
        let fixed: Vec<_> = scene.iter().cloned().chain(results.fixed()).collect();
        let provenance = [
            format!("{}{}, {}.", games_in(results), each(" for each combination"), seeds(results)),
            format!("Fixed rules: {}.", fixed.join(", ")),
        ];
        let mut changes: Vec<_> = scene.into_iter().chain(results.fixed_changes()).collect();
        if changes.is_empty() {
            changes.push(
                if is_several { "otherwise the classic rules" } else { "the classic rules" }.into(),
            );
        }
        Self {
            title: title.to_owned(),
            games: words::with_undecided(games_in(results) + each(" each"), undecided),
            changes,
            sections: Vec::new(),
            key: Vec::new(),
            small_print: SmallPrint {
                how_to_read: how_to_read.to_owned(),
                sources: about_undecided.into_iter().chain(provenance).collect(),
                ..SmallPrint::default()
            },
        }
    }

    fn add(&mut self, heading: &str, plots: impl IntoIterator<Item = Plot>) {
        self.sections.push(Section { heading: heading.into(), plots: Vec::from_iter(plots) });
    }

    /// The first `most` of `all`. If that leaves any out, the chart says so.
    fn limit<'a, T>(&mut self, all: &'a [T], most: usize, things: &str) -> &'a [T] {
        if all.len() > most {
            self.small_print.left_out =
                Some(format!("only the first {most} of {} {things} are drawn", all.len()));
        }
        &all[..most.min(all.len())]
    }

    pub fn left_out(&self) -> Option<String> {
        self.small_print.left_out.as_ref().map(|part| format!("in \"{}\", {part}", self.title))
    }
}

impl Plot {
    fn of(form: Form) -> Self {
        Self { heading: String::new(), form, key: Vec::new() }
    }
}

fn seeds(results: &Comparison) -> String {
    match &results.master_seeds[..] {
        [] => "each with its own seed".to_owned(),
        [seed] => format!("seed {seed}"),
        seeds if seeds.len() > 8 => format!("{} master seeds", seeds.len()),
        seeds => {
            format!("seeds {}", seeds.iter().map(u64::to_string).collect::<Vec<_>>().join(", "))
        }
    }
}
