//! Charts of who wins how often.

use std::{cmp::Reverse, collections::HashMap};

use bevy::math::{DVec2, UVec2};

use super::{
    Chart, Form, MOST_SECTIONS, Plot, Shades,
    layout::{
        grid::{Cell, Grid, Side},
        lines::{Axis, Line, Lines, Point},
        rows::{Row, Rows, Symbol},
        sheet::{KeyEntry, Pen, Style},
    },
    words::{counted, joined, percent, with_undecided},
};
use crate::{
    eater::{
        RuleId,
        analysis::{
            comparison::Comparison,
            group::Group,
            scale::{Scale, short},
            tally::Tally,
        },
    },
    shared::grouped,
};

const TITLE: &str = "How often a giant wins";
const AXIS: &str = "games won by a giant";
const MOST_ROWS: usize = 100;
const MOST_TEAMS: usize = 12;
const MOST_UNDECIDED_LISTED: usize = 12;

/// Each team's share of the wins, in a plot for each combination.
pub fn teams(results: &Comparison) -> Chart {
    let mut chart = Chart::new("Which team wins", about_intervals(results), results);
    for group in chart.limit(&results.groups, MOST_SECTIONS, "combinations") {
        let rows = Rows { axis: "games won", rows: team_rows(&group.tally) };
        chart.add(&name(results, group), [Plot::of(Form::Rows(rows))]);
    }
    chart
}

fn team_rows(tally: &Tally) -> Vec<Row> {
    let row = |name: String, wins, symbol| Row {
        name,
        rate: tally.rate(wins),
        symbol,
        fair_share: None,
        remark: String::new(),
        importance: wins,
    };
    let mut teams: Vec<_> = tally.wins.iter().collect();
    if teams.len() > MOST_TEAMS {
        teams.sort_by_key(|&(_, wins)| Reverse(wins));
    }
    let (named, others) = teams.split_at(teams.len().min(MOST_TEAMS));
    let giants = row("any giant".into(), tally.giant_wins(), Symbol::Point);
    let named =
        named.iter().map(|&(team, &wins)| row(team.to_string(), wins, Symbol::Bar(team.clone())));
    let rest = (!others.is_empty()).then(|| {
        let wins = others.iter().map(|&(_, wins)| wins).sum();
        row(format!("{} other teams", others.len()), wins, Symbol::Point)
    });
    [Row { importance: u64::MAX, ..giants }].into_iter().chain(named).chain(rest).collect()
}

/// The giants' win rate in each combination, and how it differs from the baseline's.
pub fn points(results: &Comparison) -> Chart {
    let is_several = results.groups.len() > 1;
    let about_differences =
        " Each difference is from the baseline, on the same seeds, with a paired 95% interval.";
    let how_to_read = [about_intervals(results), if is_several { about_differences } else { "" }];
    let mut chart = Chart::new(TITLE, &how_to_read.concat(), results);
    let groups = chart.limit(&results.groups, MOST_ROWS, "combinations");
    let row = |(place, group): (usize, &Group)| {
        let is_baseline = place == results.baseline;
        Row {
            name: match (is_several, is_baseline) {
                (false, _) => "any giant".into(),
                (true, true) => format!("baseline: {}", name(results, group)),
                (true, false) => name(results, group),
            },
            rate: group.tally.giant_rate(),
            symbol: Symbol::Point,
            fair_share: (!group.has_scene()).then(|| group.rules.fair_share()),
            remark: match results.difference(place) {
                Some(difference) => difference.in_words(),
                None if is_baseline => String::new(),
                None => "no seed in common with the baseline".into(),
            },
            // The window's latest series is its last, and the baseline comes next.
            importance: match place + 1 == groups.len() {
                true => u64::MAX,
                false if is_baseline => u64::MAX - 1,
                false => place as u64,
            },
        }
    };
    let rows = Rows { axis: AXIS, rows: groups.iter().enumerate().map(row).collect() };
    let key = Vec::from_iter(fair_share_key(groups.iter()));
    chart.add("", [Plot { key, ..Plot::of(Form::Rows(rows)) }]);
    chart
}

/// What sets a group apart, and its games where the chart's own count does not say all.
pub(super) fn name(results: &Comparison, group: &Group) -> String {
    let ([least, most], tally) = (results.game_counts(), &group.tally);
    // While combinations take turns, some are a game ahead.
    let needs_count = most - least > 1 || tally.undecided() > 0 && results.groups.len() > 1;
    let games =
        needs_count.then(|| with_undecided(counted(tally.games(), "game"), tally.undecided()));
    joined([results.label(group, &[]), games.unwrap_or_default()], " · ")
}

/// The giants' win rate against one numeric rule.
pub fn curve(results: &Comparison, across: RuleId) -> Chart {
    let mut chart = Chart::new(TITLE, about_intervals(results), results);
    let scale = Scale::suiting(&results.values(across));
    let mut curves = results.split(&[across]);
    let place = |group: &Group| group.rules.number(across).unwrap_or_default();
    curves.iter_mut().for_each(|(_, groups)| groups.sort_by(|a, b| place(a).total_cmp(&place(b))));

    for curves in chart.limit(&curves, MOST_SECTIONS, "lines").chunks(Style::ALL.len()) {
        let (mut plot, mut key) =
            (Lines::on(Axis::of_numbers(scale, across.title()), Axis::of_shares(AXIS)), Vec::new());
        for (_, groups) in curves.iter().filter(|(_, groups)| !groups[0].has_scene()) {
            let fair = groups.iter().map(|group| (place(group), group.rules.fair_share()));
            let fair = Line::new(Pen::GUIDE, fair);
            if !plot.lines.contains(&fair) {
                plot.lines.push(fair);
            }
        }
        for ((label, groups), style) in curves.iter().zip(Style::ALL) {
            let point = |group: &&Group| Point {
                across: place(group),
                rate: group.tally.giant_rate(),
                style,
            };
            let points: Vec<_> = groups.iter().map(point).collect();
            let line = Line::new(
                style.pen,
                points.iter().filter_map(|it| Some((it.across, it.rate.value?))),
            );
            let half = scale.crossing(&line.points, 0.5);
            plot.lines.extend(
                half.map(|x| Line::new(Pen { width: 0.8, ..style.pen }, [(x, 0.5), (x, 0.0)])),
            );
            plot.lines.push(line);
            plot.points.extend(points);
            let half = half
                .map(|x| format!("half the games at {} of about {}", across.flag(), short(x, 3)));
            key.push(KeyEntry::marked(
                style,
                joined([label.clone(), half.unwrap_or_default()], ": "),
            ));
        }
        let undecided =
            curves.iter().filter_map(|(label, groups)| undecided_along(label, groups, across));
        key.extend(fair_share_key(curves.iter().flat_map(|(_, groups)| groups).copied()));
        key.extend(undecided.map(KeyEntry::note));
        chart.add("", [Plot { key, ..Plot::of(Form::Lines(plot)) }]);
    }
    chart
}

/// Where along one line games are undecided, and how many; none if all are decided.
fn undecided_along(label: &str, groups: &[&Group], across: RuleId) -> Option<String> {
    let at_point = |Group { tally, rules, .. }: &&Group| {
        format!(
            "{} undecided at {} {}",
            grouped(tally.undecided()),
            across.flag(),
            rules.get(across)
        )
    };
    let points: Vec<_> =
        groups.iter().filter(|it| it.tally.undecided() > 0).map(at_point).collect();
    let counts = match points.len() {
        0 => return None,
        1..=MOST_UNDECIDED_LISTED => points.join(", "),
        places => {
            let games: u64 = groups.iter().map(|group| group.tally.undecided()).sum();
            format!("{games} undecided, over {places} of its points")
        }
    };
    Some(joined([label.to_owned(), counts + "."], ": "))
}

/// None if all groups play scenes, whose bodies a games file does not hold.
fn fair_share_key<'a>(groups: impl Iterator<Item = &'a Group>) -> Option<KeyEntry> {
    let random = groups.filter(|group| !group.has_scene());
    let mut crowds: Vec<_> = random.map(|group| (group.rules.giants, group.rules.dots)).collect();
    crowds.dedup();
    let words = match crowds[..] {
        [] => return None,
        [(giants, dots)] => format!("fair share: {giants} of {} bodies", giants + dots),
        _ => "fair share: the giants' share of the bodies".to_owned(),
    };
    Some(KeyEntry::line(Pen::GUIDE, words))
}

/// The giants' win rate over two numeric rules.
pub fn heat_map(results: &Comparison, axes: [RuleId; 2]) -> Chart {
    let intervals = results.groups.iter().filter_map(|group| group.tally.giant_rate().interval);
    let about_width = match intervals.map(|[low, high]| 100.0 * (high - low)).reduce(f64::max) {
        Some(widest) => format!("The widest 95% interval spans {widest:.1} points."),
        None => about_intervals(results).to_owned(),
    };
    let how_to_read = format!("A heavy line runs where the rate passes one half. {about_width}");
    let mut chart = Chart::new(TITLE, &how_to_read, results);
    let values = axes.map(|rule| results.values(rule));
    let mut counts = Vec::from_iter(results.groups.iter().map(|group| group.tally.games()));
    counts.sort_unstable();
    let usual_games = counts.get(counts.len() / 2).copied().unwrap_or(0);
    // A rate of few games must not pass for one of many.
    let is_short = |tally: &Tally| tally.undecided() > 0 || 2 * tally.games() < usual_games;
    let cell = |group: &&Group| {
        let place = |axis: usize| {
            values[axis].partition_point(|&it| Some(it) < group.rules.number(axes[axis]))
        };
        let (tally, depth) = (&group.tally, group.tally.giant_rate().value);
        let figures = match is_short(tally) {
            true => vec![format!("{}/{}", tally.giant_wins(), tally.decided()), "*".into()],
            false => Vec::from_iter(depth.map(percent)),
        };
        Cell { place: UVec2::new(place(0) as u32, place(1) as u32), depth, figures }
    };
    for (label, groups) in chart.limit(&results.split(&axes), MOST_SECTIONS, "maps") {
        let cells: Vec<_> = groups.iter().map(cell).collect();
        let side = |axis: usize| Side {
            cells: values[axis].len() as u32,
            title: axes[axis].title(),
            labels: (0..)
                .zip(&values[axis])
                .map(|(place, &value)| (f64::from(place) + 0.5, short(value, 9)))
                .collect(),
        };
        let grid =
            Grid { sides: [0, 1].map(side), aspect: None, borders: halfway_borders(&cells), cells };
        let note = "Where games are undecided or few: wins/decided, or *.";
        let key =
            groups.iter().any(|group| is_short(&group.tally)).then(|| KeyEntry::note(note.into()));
        chart.add(label, [Plot { key: Vec::from_iter(key), ..Plot::of(Form::Grid(grid)) }]);
    }
    let ticks = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| (share, percent(share))).into();
    chart.small_print.shades = Some(Shades { title: AXIS, ticks });
    chart
}

/// The edges between a cell that the giants mostly win and one that they mostly lose.
fn halfway_borders(cells: &[Cell]) -> Vec<[DVec2; 2]> {
    let is_won = |cell: &Cell| Some((cell.place, cell.depth? >= 0.5));
    let won: HashMap<_, _> = cells.iter().filter_map(is_won).collect();
    let edges = cells.iter().filter_map(is_won).flat_map(|(place, is_won)| {
        let differs = |neighbour: &UVec2| won.get(neighbour) == Some(&!is_won);
        let neighbours =
            Vec::from_iter(UVec2::AXES.map(|step| place + step).into_iter().filter(differs));
        neighbours
            .into_iter()
            .map(move |neighbour| [neighbour, place + 1].map(|end| end.as_dvec2()))
    });
    edges.collect()
}

/// What the bars of a chart mean.
fn about_intervals(results: &Comparison) -> &'static str {
    match results.groups.iter().any(|group| group.tally.depends_on_seed) {
        true => "Bars are 95% intervals.",
        false => "A scene with no random dots has one outcome, so there are no intervals.",
    }
}
