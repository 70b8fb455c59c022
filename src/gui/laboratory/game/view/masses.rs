//! The chart of each team's mass through the game.

use bevy::{math::DVec2, prelude::*};

use crate::{
    eater::{Team, play::GameState},
    gui::{
        kit::canvas::{
            Canvas,
            chart::{self, Line},
        },
        laboratory::{
            game::record::{MAX_TEAMS_CHARTED, Record, Sample},
            teams::{short_name, team_colour},
        },
    },
};

#[derive(Component)]
pub struct MassChart;

pub(super) fn draw_charts(
    game: Res<GameState>,
    record: Res<Record>,
    mut canvases: Query<&mut Canvas, With<MassChart>>,
) {
    for mut canvas in canvases.iter_mut().filter(|canvas| chart::fits(canvas)) {
        draw(&mut canvas, &game, &record);
    }
}

/// Charts the teams that are heaviest now and, if there is room, those that were heaviest earlier.
pub fn draw(canvas: &mut Canvas, game: &GameState, record: &Record) {
    let mut teams: Vec<&Team> = Vec::new();
    for (team, _) in record.samples.iter().rev().flat_map(|sample| &sample.masses) {
        if teams.len() < MAX_TEAMS_CHARTED && !teams.contains(&team) {
            teams.push(team);
        }
    }
    let line = |team: &Team| {
        // A team missing from a sample that is not full has been eaten, so its mass is zero.
        let point = |Sample { time, masses }: &Sample| {
            let mass = masses.iter().find(|(found, _)| found == team).map(|&(_, mass)| mass);
            Some(DVec2::new(*time, mass.or((masses.len() < MAX_TEAMS_CHARTED).then_some(0.0))?))
        };
        Line {
            name: short_name(team),
            colour: team_colour(team),
            points: record.samples.iter().filter_map(point).collect(),
        }
    };
    let lines: Vec<_> = teams.into_iter().map(line).collect();
    chart::lines(canvas, "Each team's mass, by game second", game.seconds(), &lines);
}
