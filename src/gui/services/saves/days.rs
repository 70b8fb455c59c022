//! The best score of each daily sky that has been played.
//!
//! Streaks are counted from the dates, and no date is ever dropped, so a wrong clock can cost nothing.

use std::{cmp::Reverse, collections::BTreeMap};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::bop::run::rival::{Edition, Rival};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Days(BTreeMap<NaiveDate, Day>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Day {
    /// The best under the latest rules that the day was played by.
    #[serde(flatten)]
    best: Rival,
    /// The best under earlier rules, on the day that they changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    earlier: Option<Rival>,
}

impl Day {
    fn scores(self) -> impl Iterator<Item = Rival> {
        [self.best].into_iter().chain(self.earlier)
    }
}

impl Days {
    pub fn has_played(&self, day: NaiveDate) -> bool {
        self.0.contains_key(&day)
    }

    /// Under the present rules.
    pub fn best(&self, day: NaiveDate) -> Option<Rival> {
        self.0.get(&day)?.scores().find(|best| best.rules == Edition::PRESENT)
    }

    pub fn earlier_best(&self, day: NaiveDate) -> Option<Rival> {
        self.0.get(&day)?.scores().find(|best| best.rules != Edition::PRESENT)
    }

    /// The days in a row up to `today`. It is not broken until today has gone unplayed.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let last = if self.0.contains_key(&today) { Some(today) } else { today.pred_opt() };
        let days = std::iter::successors(last, NaiveDate::pred_opt);
        days.take_while(|day| self.0.contains_key(day)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(self.0.keys());
        let streaks = days.chunk_by(|day, next| day.succ_opt() == Some(**next));
        streaks.map(<[_]>::len).max().unwrap_or(0)
    }

    pub(super) fn add(&mut self, day: NaiveDate, played: Rival) {
        let kept = self.0.entry(day).or_insert(Day { best: played, earlier: None });
        let mut scores: Vec<_> = kept.scores().chain([played]).collect();
        scores.sort_by_key(|score| Reverse((score.rules, score.score)));
        scores.dedup_by_key(|score| score.rules);
        *kept = Day { best: scores[0], earlier: scores.get(1).copied() };
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        for (&day, kept) in &other.0 {
            kept.scores().for_each(|played| self.add(day, played));
        }
    }
}
