//! The two charts: each team's mass over time, and its share of the wins.

use bevy::prelude::*;

use super::{
    Lab, Paint,
    canvas::{Canvas, Pen, Shape},
    short_name, team_colour,
};
use crate::{
    eater::{Team, summary::Tally},
    gui::theme::{palette, widget::grouped},
};

const LEFT_TOP: Vec2 = Vec2::ZERO;
const LEFT: Vec2 = Vec2::new(0.0, 0.5);
const RIGHT: Vec2 = Vec2::new(1.0, 0.5);
const TOP: Vec2 = Vec2::new(0.5, 0.0);

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Chart {
    Mass,
    Wins,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Paint));
}

fn draw(lab: Res<Lab>, mut charts: Query<(&Chart, &mut Canvas)>) {
    for (chart, mut canvas) in
        charts.iter_mut().filter(|(_, canvas)| canvas.size.min_element() > 90.0)
    {
        let size = canvas.size;
        canvas.span(Shape::Block, Vec2::ZERO, size, Pen::new(palette::PANEL, 0.0));
        match chart {
            Chart::Mass => masses(&mut canvas, &lab),
            Chart::Wins => wins(&mut canvas, &lab),
        }
    }
}

/// Round values from zero to the first that is at least `most`.
fn ticks(most: f64) -> Vec<f64> {
    let decade = 10_f64.powf((most / 4.0).log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|digit| digit * decade)
        .into_iter()
        .find(|step| 4.0 * step >= most)
        .unwrap_or(10.0 * decade);
    (0..=(most / step).ceil() as u32).map(|tick| f64::from(tick) * step).collect()
}

fn tick_label(value: f64) -> String {
    let (value, suffix) = match value {
        1e9.. => (value / 1e9, "G"),
        1e6.. => (value / 1e6, "M"),
        1e4.. => (value / 1e3, "k"),
        _ => (value, ""),
    };
    format!("{}{suffix}", value as f32)
}

fn masses(canvas: &mut Canvas, lab: &Lab) {
    let watched = &lab.watched[0];
    let plot = Rect { min: Vec2::new(48.0, 36.0), max: canvas.size - Vec2::new(66.0, 42.0) };
    let heaviest = watched
        .masses
        .values()
        .flat_map(|(_, samples)| samples)
        .fold(1.0, |most: f64, &mass| most.max(mass));
    let (across, up) = (ticks(watched.seconds().max(1.0)), ticks(heaviest));
    let most = Vec2::new(across[across.len() - 1] as f32, up[up.len() - 1] as f32);
    let pixel = |time: f64, mass: f64| {
        Vec2::new(plot.min.x, plot.max.y)
            + Vec2::new(time as f32, -mass as f32) / most * plot.size()
    };

    canvas.label(
        if lab.is_side_by_side { "Mass of each team (exact)" } else { "Mass of each team" },
        Vec2::new(10.0, 6.0),
        LEFT_TOP,
        palette::TEXT,
    );
    canvas.label(
        "game seconds",
        Vec2::new(plot.center().x, plot.max.y + 20.0),
        TOP,
        palette::QUIET,
    );
    for &time in &across {
        canvas.label(tick_label(time), pixel(time, 0.0) + Vec2::Y * 3.0, TOP, palette::QUIET);
    }
    for &mass in &up {
        let start = pixel(0.0, mass);
        canvas.span(Shape::Line, start, start.with_x(plot.max.x), Pen::new(palette::EDGE, 1.0));
        canvas.label(tick_label(mass), start - Vec2::X * 6.0, RIGHT, palette::QUIET);
    }

    let mut ends = Vec::new();
    for (team, (_, samples)) in &watched.masses {
        let points: Vec<_> = watched
            .sample_times
            .iter()
            .zip(samples)
            .map(|(&time, &mass)| pixel(time, mass))
            .collect();
        for step in points.windows(2) {
            canvas.span(Shape::Line, step[0], step[1], Pen::new(team_colour(team), 2.0));
        }
        ends.extend(points.last().map(|&end| (end, team)));
    }
    // Each line is named at its end, with the names pushed apart from the bottom up.
    ends.sort_by(|a, b| b.0.y.total_cmp(&a.0.y));
    let mut floor = f32::INFINITY;
    for (end, team) in ends {
        floor = end.y.min(floor - 14.0).min(plot.max.y - 5.0);
        canvas.label(short_name(team), Vec2::new(end.x + 6.0, floor), LEFT, team_colour(team));
    }
}

fn wins(canvas: &mut Canvas, lab: &Lab) {
    let tallies = &lab.series.tallies;
    let played = grouped(lab.series.games_played());
    let title = match lab.series.goal() {
        Some(goal) => format!("Wins so far: {played} of {} games", grouped(goal)),
        None if lab.series.games_played() == 0 => "Wins: finish a game, or run a series".to_owned(),
        None => format!(
            "Wins in {played} game{}, with 95% intervals",
            if played == "1" { "" } else { "s" }
        ),
    };
    canvas.label(title, Vec2::new(10.0, 6.0), LEFT_TOP, palette::TEXT);

    let bars = bars(lab, tallies);
    let plot = Rect {
        min: Vec2::new(if tallies.len() > 1 { 104.0 } else { 78.0 }, 30.0),
        max: canvas.size - Vec2::new(104.0, 42.0),
    };
    let x_of = |share: f64| plot.min.x + share as f32 * plot.width();
    canvas.label(
        "share of games won",
        Vec2::new(plot.center().x, plot.max.y + 20.0),
        TOP,
        palette::QUIET,
    );
    for share in [0.0, 0.5, 1.0] {
        let foot = Vec2::new(x_of(share), plot.max.y);
        canvas.span(Shape::Line, foot, foot.with_y(plot.min.y), Pen::new(palette::EDGE, 1.0));
        canvas.label(format!("{}%", 100.0 * share), foot + Vec2::Y * 3.0, TOP, palette::QUIET);
    }
    let pitch = plot.height() / bars.len() as f32;
    let half = (0.34 * pitch).min(10.0);
    for (place, (name, colour, tally, count)) in bars.into_iter().enumerate() {
        let y = plot.min.y + (place as f32 + 0.5) * pitch;
        canvas.label(name, Vec2::new(plot.min.x - 6.0, y), RIGHT, colour);
        if tally.games() == 0 {
            continue;
        }
        let rate = tally.rate(count);
        let [end, low, high] =
            [rate.value, rate.low, rate.high].map(|share| Vec2::new(x_of(share), y));
        canvas.span(
            Shape::Block,
            Vec2::new(plot.min.x, y - half),
            end + Vec2::Y * half,
            Pen::new(colour.with_alpha(0.4), 0.0),
        );
        let whisker = Vec2::Y * 0.6 * half;
        for (from, to) in
            [(low, high), (low - whisker, low + whisker), (high - whisker, high + whisker)]
        {
            canvas.span(Shape::Line, from, to, Pen::new(Color::WHITE, 1.5));
        }
        let figure = format!(
            "{:.0}% ({:.0}–{:.0})",
            100.0 * rate.value,
            100.0 * rate.low,
            100.0 * rate.high
        );
        canvas.label(figure, Vec2::new(plot.max.x + 6.0, y), LEFT, palette::TEXT);
    }
}

/// Each bar's name, colour, tally and count.
fn bars<'a>(lab: &Lab, tallies: &'a [Tally]) -> Vec<(String, Color, &'a Tally, u64)> {
    let white = team_colour(&Team::White);
    let [tally] = tallies else {
        let of_method = |(method, tally): (&str, &'a Tally)| {
            let giants = (format!("{method}: giants"), palette::GOLD, tally, tally.giant_wins());
            [giants, (format!("{method}: white"), white, tally, tally.wins_of(&Team::White))]
        };
        return ["exact", "frames"].into_iter().zip(tallies).flat_map(of_method).collect();
    };
    let teams = lab.watched[0]
        .masses
        .keys()
        .map(|team| (short_name(team), team_colour(team), tally, tally.wins_of(team)));
    let undecided = (tally.undecided() > 0)
        .then(|| (Team::UNDECIDED.to_owned(), palette::QUIET, tally, tally.undecided()));
    [("any giant".to_owned(), palette::GOLD, tally, tally.giant_wins())]
        .into_iter()
        .chain(teams)
        .chain(undecided)
        .collect()
}
