//! A page's crew. Each Web Worker runs this same program, and plays every so many of the leg's games. The
//! scripts' side is `assets/web/crew.js` and `hand.js`.

use std::{collections::VecDeque, ops::Range, time::Duration};

use bevy::math::DVec2;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::Leg;
use crate::{
    eater::{
        Error, Outcome, Team,
        analysis::recorder::Recorder,
        setup::{GameResult, Start},
        workers::{Played, Worker},
    },
    gui::laboratory::stored::StoredExperiment,
    physics::BodyId,
};

/// A worker saves up its games for this long, since every message costs the page some time.
const REPORTING: Duration = Duration::from_millis(100);

#[wasm_bindgen(js_namespace = crew)]
extern "C" {
    fn size() -> usize;
    /// Starts a worker, which gives `order` to [`play_share`]. Returns its number.
    fn hire(order: &str) -> u32;
    /// Its next message, if any.
    #[wasm_bindgen(js_name = nextReport)]
    fn next_report(worker: u32) -> Option<String>;
    fn dismiss(worker: u32);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(report: &str);
}

#[derive(Serialize, Deserialize)]
struct Order {
    experiment: StoredExperiment,
    places: Range<u64>,
    had: Vec<u64>,
    /// Which of how many workers it is for.
    share: (usize, usize),
}

/// Some games in order, or why there will be no more.
type Report = Result<Vec<SentGame>, String>;

/// The seconds, the winner, and the record. Tuples keep the messages short.
#[derive(Serialize, Deserialize)]
struct SentGame(f64, Option<SentWinner>, Option<Recorder>);

/// Its id and team, the time from which it led, and its starting place and mass.
#[derive(Serialize, Deserialize)]
struct SentWinner(u32, String, f64, [f64; 3]);

pub struct Crew {
    /// Each worker's number, and its games that have arrived. The one whose turn it is comes first.
    workers: VecDeque<(u32, VecDeque<SentGame>)>,
}

impl Crew {
    pub fn start(leg: Leg) -> Self {
        let count = leg.jobs().take(size()).count();
        let experiment = StoredExperiment::of(&leg.experiment, leg.inquiry);
        let mut order = Order { experiment, places: leg.places, had: leg.had, share: (0, count) };
        let start = |share| {
            order.share.0 = share;
            (hire(&serde_json::json!(order).to_string()), VecDeque::new())
        };
        Self { workers: (0..count).map(start).collect() }
    }

    /// None while that game is still being played.
    pub fn next_game(&mut self) -> Option<Result<Played, Error>> {
        let (worker, games) = self.workers.front_mut()?;
        while games.is_empty() {
            let report = serde_json::from_str::<Report>(&next_report(*worker)?);
            match report.map_err(Error::invalid).and_then(|report| report.map_err(Error::Invalid)) {
                Ok(more) => games.extend(more),
                Err(error) => return Some(Err(error)),
            }
        }
        let game = games.pop_front()?;
        self.workers.rotate_left(1);
        Some(game.read())
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.workers.iter().for_each(|&(worker, _)| dismiss(worker));
    }
}

/// What a worker does.
#[wasm_bindgen(js_name = playShare)]
pub fn play_share(order: &str) {
    let send = |report: Report| post_message(&serde_json::to_string(&report).unwrap_or_default());
    let mut games = Vec::new();
    let mut play = || {
        let Order { experiment, places, had, share: (share, count) } =
            serde_json::from_str(order).map_err(Error::invalid)?;
        let (experiment, inquiry) = experiment.read()?;
        let leg = Leg { experiment, inquiry, places, had };
        let (mut worker, mut last_sent) = (Worker::new(inquiry), Instant::now());
        for job in leg.jobs().skip(share).step_by(count) {
            games.push(SentGame::of(worker.play(leg.experiment.setup(job), || true)?));
            if last_sent.elapsed() > REPORTING {
                send(Ok(std::mem::take(&mut games)));
                last_sent = Instant::now();
            }
        }
        Ok::<_, Error>(())
    };
    let failure = play().err();
    send(Ok(games));
    failure.inspect(|error| send(Err(error.to_string())));
}

impl SentGame {
    fn of(Played { result: GameResult { outcome, winner_start }, record }: Played) -> Self {
        let winner = || {
            let Start { position, mass } = winner_start?;
            let team = outcome.winner.as_ref()?.to_string();
            Some(SentWinner(
                outcome.winner_id?.0,
                team,
                outcome.decided_seconds?,
                [position.x, position.y, mass],
            ))
        };
        Self(outcome.seconds, winner(), record)
    }

    fn read(self) -> Result<Played, Error> {
        let Self(seconds, winner, record) = self;
        let result = match winner {
            Some(SentWinner(id, team, decided, [x, y, mass])) => GameResult {
                outcome: Outcome {
                    winner: Some(Team::named(&team)?),
                    seconds,
                    winner_id: Some(BodyId(id)),
                    decided_seconds: Some(decided),
                },
                winner_start: Some(Start { position: DVec2::new(x, y), mass }),
            },
            None => GameResult { outcome: Outcome::new(None, seconds), winner_start: None },
        };
        Ok(Played { result, record })
    }
}
