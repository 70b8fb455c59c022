//! Beside the arena: who won the games that were watched.

use bevy::prelude::*;

use crate::{
    eater::{
        Team,
        analysis::tally::Tally,
        charts::words::{counted, with_undecided},
    },
    gui::{
        kit::{
            canvas::{
                Canvas,
                chart::{self, Entry},
            },
            palette,
            text::grouped,
        },
        laboratory::{
            game::setup::LabSetup,
            series::{results::Results, watched::Watched},
            teams::{outcomes, team_colour},
        },
    },
};

const MOST_ROWS: usize = 5;

#[derive(Component)]
pub struct TallyChart;

pub fn draw(
    lab: Res<LabSetup>,
    watched: Res<Watched>,
    mut canvas: Single<&mut Canvas, With<TallyChart>>,
) {
    let lab = LabSetup { is_joined: false, ..lab.clone() };
    let tally_of = |&pane| {
        let setup = lab.of_pane(pane);
        watched
            .of(&setup)
            .map_or_else(|| Results::new(setup, None).group.tally, |it| it.group.tally.clone())
    };
    let tallies: Vec<_> = lab.panes().iter().map(tally_of).collect();
    let total = |count: fn(&Tally) -> u64| tallies.iter().map(count).sum();
    let title = match total(Tally::games) {
        0 => "Wins so far".to_owned(),
        games => {
            format!("Wins in {}", with_undecided(counted(games, "game"), total(Tally::undecided)))
        }
    };
    let room = chart::frame(&mut canvas, &title);
    let (height, rows) = chart::list_rows(room, MOST_ROWS);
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
