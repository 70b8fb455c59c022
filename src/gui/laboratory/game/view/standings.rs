//! Beside the arena: the heaviest bodies now, and the tally of the games watched.

use bevy::prelude::*;

use crate::{
    eater::{
        Team,
        analysis::{scale::short, tally::Tally},
        play::GameState,
    },
    gui::{
        kit::{
            canvas::Canvas,
            chart::{self, Entry},
            palette,
            text::grouped,
        },
        laboratory::{
            game::{record::Record, setup::LabSetup},
            join::Player,
            series::{results::Results, watched::Watched},
            teams::{body_name, games_and_undecided, outcomes, team_colour},
        },
    },
    physics::{BodyId, Mass},
};

const RANKED: usize = 5;

#[derive(Component)]
pub struct RankingChart;

#[derive(Component)]
pub struct TallyChart;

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

    /// The heaviest giant that a rising dot has passed, if it has yet to lead.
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

pub fn draw_ranking(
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

pub fn draw_tally(
    lab: Res<LabSetup>,
    watched: Res<Watched>,
    mut canvas: Single<&mut Canvas, With<TallyChart>>,
) {
    let lab = LabSetup { is_joined: false, ..lab.clone() };
    let tally_of = |&pane| {
        let setup = lab.of_pane(pane);
        watched
            .of(&setup)
            .map_or_else(|| Results::new(setup).tally, |results| results.tally.clone())
    };
    let tallies: Vec<_> = lab.panes().iter().map(tally_of).collect();
    let total = |count: fn(&Tally) -> u64| tallies.iter().map(count).sum();
    let title = match total(Tally::games) {
        0 => "Wins so far".to_owned(),
        games => format!("Wins in {}", games_and_undecided(games, total(Tally::undecided))),
    };
    let room = chart::frame(&mut canvas, &title);
    let (height, rows) = chart::list_rows(room, RANKED);
    let entry = |tally: &Tally, (name, colour, wins)| Entry {
        name,
        colour,
        figure: grouped(wins),
        length: wins as f64 / tally.games().max(1) as f64,
        is_rising: false,
    };
    let sides = |tally: &Tally, [giants, white]: [&str; 2]| {
        let white = (white.to_owned(), team_colour(&Team::White), tally.wins_of(&Team::White));
        [(giants.to_owned(), palette::ORCHID, tally.giant_wins()), white]
            .map(|side| entry(tally, side))
    };
    let entries: Vec<_> = match &tallies[..] {
        [exact, frames] => {
            let ([a, b], [c, d]) = (
                sides(exact, ["giants, exact", "white, exact"]),
                sides(frames, ["giants, frames", "white, frames"]),
            );
            vec![a, c, b, d]
        }
        [tally, ..] if rows < 4 => sides(tally, ["giants", "white dots"]).into(),
        _ => outcomes(&tallies[0], rows).into_iter().map(|team| entry(&tallies[0], team)).collect(),
    };
    for (place, entry) in entries.iter().take(rows).enumerate() {
        chart::entry(&mut canvas, room, height, place as f32, entry);
    }
}
