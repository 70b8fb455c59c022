//! The best score of each daily sky that has been played.
//!
//! Streaks are counted from the dates, and no date is ever dropped, so a wrong clock can cost nothing.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::bop::run::rival::Rival;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Days(BTreeMap<NaiveDate, Rival>);

impl Days {
    pub fn best(&self, day: NaiveDate) -> Option<Rival> {
        self.0.get(&day).copied()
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
        let best = self.0.entry(day).or_insert(played);
        if played.score > best.score {
            *best = played;
        }
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        other.0.iter().for_each(|(&day, &played)| self.add(day, played));
    }
}
