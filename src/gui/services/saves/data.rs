//! What a save holds, and how two are merged. A change to it needs a new version and a tested migration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    days::Days,
    runs::{EndedRuns, WaitingRun},
    scores::{self, Score},
    settings::Settings,
};
use crate::{
    bop::{progress::Progress, run::rival::Rival},
    gui::services::bindings::Bindings,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SaveData {
    pub settings: Settings,
    pub bindings: Bindings,
    /// Highest first, with every difficulty's in the one list.
    pub scores: Vec<Score>,
    /// By each challenge's id. One that this release does not know is kept all the same.
    pub stars: BTreeMap<String, u8>,
    pub days: Days,
    /// The last played first. The order is that of the writes, and owes nothing to a clock.
    pub runs: Vec<WaitingRun>,
    pub ended_runs: EndedRuns,
    pub progress: Progress,
}

impl SaveData {
    /// Takes the better of each score, each challenge's stars, each day and each step of progress.
    pub fn add_records(&mut self, other: &Self) {
        scores::add(&mut self.scores, other.scores.iter().copied());
        other.stars.iter().for_each(|(id, &stars)| self.add_stars(id, stars));
        self.days.add_all(&other.days);
        self.ended_runs.add_all(&other.ended_runs);
        self.progress.add(&other.progress);
    }

    /// Adds a game's score, and also as the score of `day` if it is a daily sky.
    pub fn enter(&mut self, score: Score, day: Option<chrono::NaiveDate>) {
        scores::add(&mut self.scores, [score]);
        if let Some(day) = day {
            let best = Rival { score: score.score, speed: score.speed, rules: score.rules };
            self.days.add(day, score.field, best);
        }
    }

    pub fn add_stars(&mut self, id: &str, stars: u8) {
        let kept = self.stars.entry(id.to_owned()).or_default();
        *kept = stars.max(*kept);
    }

    /// Adds another save's records, and each of its runs that has not ended or got further here.
    pub fn add_records_and_runs(&mut self, other: &Self) {
        for run in other.runs.iter().filter(|run| !self.ended_runs.holds(run)) {
            match self.runs.iter_mut().find(|ours| ours.game == run.game) {
                Some(ours) if run.is_ahead_of(ours) => ours.clone_from(run),
                Some(_) => {}
                None => self.runs.push(run.clone()),
            }
        }
        self.add_records(other);
    }

    pub fn keep_run(&mut self, run: &WaitingRun) {
        if !self.runs.iter().any(|kept| kept.is_ahead_of(run)) {
            self.runs.retain(|kept| kept.game != run.game);
            self.runs.insert(0, run.clone());
        }
    }

    pub fn end_run(&mut self, run: &WaitingRun) {
        self.runs.retain(|kept| kept.game != run.game || kept.is_ahead_of(run));
        self.ended_runs.add(run);
    }
}
