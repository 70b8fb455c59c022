//! Beside the arena: the heaviest bodies now.

use bevy::prelude::*;

use crate::{
    eater::{Team, analysis::scale::short, play::GameState},
    gui::{
        kit::{
            canvas::{
                Canvas,
                chart::{self, Entry},
            },
            palette,
        },
        laboratory::{
            game::{record::Record, setup::Player},
            teams::{body_name, team_colour},
        },
    },
    physics::{BodyId, Mass},
};

const RANKED: usize = 5;

#[derive(Component)]
pub struct RankingChart;

/// The heaviest bodies of the main game, heaviest first.
#[derive(Resource, Default)]
pub struct Ranking(Vec<Ranked>);

struct Ranked {
    id: BodyId,
    team: Team,
    mass: f64,
    /// The row that it is drawn in, which slides towards its place.
    row: f32,
    /// A white dot that has fed, and outweighs a giant or leads.
    is_rising: bool,
}

impl Ranking {
    pub fn contenders(&self) -> impl Iterator<Item = BodyId> {
        self.0.iter().take(3).filter(|body| body.is_rising).map(|body| body.id)
    }

    /// The heaviest giant ranked below a rising dot, if any.
    pub fn overtaken(&self) -> Option<&Team> {
        let passed = self.0.iter().skip_while(|body| !body.is_rising);
        passed.map(|body| &body.team).find(|team| **team != Team::White)
    }
}

pub fn rank(
    time: Res<Time<Real>>,
    game: Res<GameState>,
    record: Res<Record>,
    bodies: Query<(&BodyId, &Mass)>,
    mut ranking: ResMut<Ranking>,
) {
    let mut heaviest: Vec<(f64, BodyId)> = Vec::with_capacity(RANKED + 1);
    let mut lightest_giant = f64::INFINITY;
    for (&id, &Mass(mass)) in &bodies {
        if heaviest.get(RANKED - 1).is_none_or(|&(least, _)| mass >= least) {
            let place =
                heaviest.partition_point(|&(other_mass, other)| (other_mass, id) > (mass, other));
            heaviest.insert(place, (mass, id));
            heaviest.truncate(RANKED);
        }
        if *game.team(id) != Team::White {
            lightest_giant = lightest_giant.min(mass);
        }
    }
    let ranked = heaviest.into_iter().enumerate().map(|(place, (mass, id))| {
        let was_in =
            ranking.0.iter().find(|body| body.id == id).map_or(place as f32, |body| body.row);
        let team = game.team(id).clone();
        let is_rising = team == Team::White
            && record.meals_by.contains_key(&id)
            && (place == 0 || mass > lightest_giant);
        Ranked {
            id,
            team,
            mass,
            row: was_in.lerp(place as f32, (14.0 * time.delta_secs()).min(1.0)),
            is_rising,
        }
    });
    ranking.0 = ranked.collect();
}

pub fn draw(
    ranking: Res<Ranking>,
    player: Option<Res<Player>>,
    mut canvas: Single<&mut Canvas, With<RankingChart>>,
) {
    let room = chart::frame(&mut canvas, "Mass now");
    let (height, rows) = chart::list_rows(room, RANKED);
    for body in ranking.0.iter().take(rows) {
        let (name, colour) = match &player {
            Some(player) if player.id == body.id => ("you".to_owned(), palette::PLAYER),
            _ if body.is_rising => (body_name(&body.team, body.id), palette::GOLD),
            _ => (body_name(&body.team, body.id), team_colour(&body.team)),
        };
        let (figure, length) = (short(body.mass, 3), body.mass / ranking.0[0].mass);
        let entry = Entry { name, figure, colour, length, is_rising: body.is_rising };
        chart::entry(&mut canvas, room, height, body.row.min(rows as f32 - 1.0), &entry);
    }
}
