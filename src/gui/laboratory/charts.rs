//! The two charts: each team's mass over time, and its share of the wins.

use bevy::prelude::*;

use super::{
    LabSystems,
    record::{Record, TeamMass},
    series::Series,
    teams::{short_name, team_colour},
};
use crate::{
    eater::{Team, analysis::tally::Tally, play::GameState},
    gui::kit::{
        canvas::Canvas,
        chart::{self, Bar, Line},
        palette,
        text::grouped,
    },
};

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Chart {
    Mass,
    Wins,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(LabSystems::Paint));
}

fn draw(
    game: Res<GameState>,
    record: Res<Record>,
    series: Res<Series>,
    mut charts: Query<(&Chart, &mut Canvas)>,
) {
    let is_side_by_side = series.tallies.len() > 1;
    for (chart, mut canvas) in
        charts.iter_mut().filter(|(_, canvas)| canvas.size.min_element() > 90.0)
    {
        match chart {
            Chart::Mass => {
                let title =
                    if is_side_by_side { "Mass of each team (exact)" } else { "Mass of each team" };
                let lines: Vec<_> = record.masses.iter().map(mass_line).collect();
                chart::lines(
                    &mut canvas,
                    [title, "game seconds"],
                    &record.sample_times,
                    game.seconds(),
                    &lines,
                );
            }
            Chart::Wins => {
                let name_width = if is_side_by_side { 104.0 } else { 78.0 };
                let bars = win_bars(&series.tallies, &record);
                chart::bars(
                    &mut canvas,
                    [&wins_title(&series), "share of games won"],
                    name_width,
                    &bars,
                );
            }
        }
    }
}

fn mass_line<'a>((team, mass): (&Team, &'a TeamMass)) -> Line<'a> {
    Line { name: short_name(team), colour: team_colour(team), values: &mass.samples }
}

fn wins_title(series: &Series) -> String {
    let played = grouped(series.games_played());
    match (series.goal(), series.games_played()) {
        (Some(goal), _) => format!("Wins so far: {played} of {} games", grouped(goal)),
        (None, 0) => "Wins: finish a game, or run a series".to_owned(),
        (None, 1) => "Wins in 1 game, with 95% intervals".to_owned(),
        (None, _) => format!("Wins in {played} games, with 95% intervals"),
    }
}

fn win_bars(tallies: &[Tally], record: &Record) -> Vec<Bar> {
    let bar = |name: String, colour, tally: &Tally, count| {
        let rate = tally.rate(count);
        Bar {
            name,
            colour,
            share: (tally.games() > 0).then_some([rate.value, rate.low, rate.high]),
        }
    };
    let [tally] = tallies else {
        let of_method = |(method, tally): (&str, &Tally)| {
            [
                bar(format!("{method}: giants"), palette::GOLD, tally, tally.giant_wins()),
                bar(
                    format!("{method}: white"),
                    team_colour(&Team::White),
                    tally,
                    tally.wins_of(&Team::White),
                ),
            ]
        };
        return ["exact", "frames"].into_iter().zip(tallies).flat_map(of_method).collect();
    };
    let giants = bar("any giant".to_owned(), palette::GOLD, tally, tally.giant_wins());
    let teams = record
        .masses
        .keys()
        .map(|team| bar(short_name(team), team_colour(team), tally, tally.wins_of(team)));
    let undecided = (tally.undecided() > 0)
        .then(|| bar(Team::UNDECIDED.to_owned(), palette::QUIET, tally, tally.undecided()));
    [giants].into_iter().chain(teams).chain(undecided).collect()
}
