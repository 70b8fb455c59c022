//! What each step of the tour says and shows.

use bevy::prelude::*;

use super::{Step, Tour};
use crate::{
    eater::{Team, charts::words::percent, play::GameState},
    gui::{
        kit::{
            canvas::{Canvas, chart},
            text::grouped,
        },
        laboratory::{
            game::{record::Record, view::masses},
            series::{easel::Easel, results::Results, topic::Topic},
        },
    },
};

#[derive(Component)]
pub struct TourChart;

pub fn draw_chart(
    tour: Res<Tour>,
    (game, record): (Res<GameState>, Res<Record>),
    chart: Single<(&mut Easel, &mut Canvas), With<TourChart>>,
) {
    let (mut easel, mut canvas) = chart.into_inner();
    let topic = match tour.step {
        Step::Watch if chart::fits(&canvas) => return masses::draw(&mut canvas, &game, &record),
        Step::Guess | Step::Watch => return,
        Step::Thousand => Topic::Teams,
        Step::Corner | Step::NoCorner => Topic::Map,
        Step::Area | Step::Frames => Topic::Comparison,
    };
    let results = || Results::compared(tour.step.results(&tour.list), None);
    easel.show(&mut canvas, tour.is_changed(), "Playing…", || Some(topic.chart(&results()?)));
}

/// What the present step has to say.
pub fn words(world: &World) -> String {
    let tour @ Tour { list, .. } = world.resource();
    let results = tour.step.results(list);
    let giants_win = |results: Option<&&Results>| {
        let rate = results.and_then(|results| results.group.tally.giant_rate().value);
        rate.map_or("…".to_owned(), percent)
    };
    let winner =
        world.get_resource::<GameState>().and_then(|game| game.outcome.as_ref()?.winner.as_ref());
    match (tour.step, winner.map(|team| *team != Team::White)) {
        (Step::Guess, _) => {
            "Three coloured giants start among 300 white dots, each with eight times a dot's mass. \
             When two bodies touch, the larger eats the smaller. Who will be the last one left?"
                .to_owned()
        }
        (Step::Watch, None) => {
            "Everything sets out the same way, and piles up in one corner. Keep an eye on the \
             crown: it marks the heaviest body."
                .to_owned()
        }
        (Step::Watch, Some(is_giant)) => format!(
            "{} won, {}. But one game proves little.",
            if is_giant { "A giant" } else { "A white dot" },
            if is_giant == tour.has_guessed_giant {
                "as you guessed"
            } else {
                "against your guess"
            },
        ),
        (Step::Thousand, _) => format!(
            "Here are {} more games, each with other random places. A giant wins only {} of them. Why not nearly all?",
            grouped(results.first().map_or(0, |results| results.group.tally.games())),
            giants_win(results.first()),
        ),
        (Step::Corner, _) => {
            let spot = results.first().and_then(|results| results.group.starts.white.hot_spot());
            format!(
                "{} of the white winners start in the corner that all head for. A dot there turns first, and eats its \
                 way back through the oncoming crowd.",
                spot.map_or("Many".to_owned(), |spot| percent(spot.share)),
            )
        }
        (Step::NoCorner, _) => format!(
            "Now each body sets out its own way. No place is special, and the giants' wins rise from {} to {}.",
            giants_win(Step::Thousand.results(list).first()),
            giants_win(results.first()),
        ),
        (Step::Area, _) => format!(
            "So far, radius has equalled mass. If area does, the heading matters far less: the giants' wins go only from {} to {}.",
            giants_win(results.first()),
            giants_win(results.get(1)),
        ),
        (Step::Frames, _) => format!(
            "A program that looks only once a frame lets fast dots jump through each other (×). It says that giants win \
             {}. The truth is {}.",
            giants_win(results.get(1)),
            giants_win(results.first()),
        ),
    }
}
