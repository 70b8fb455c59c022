//! All that is kept of the games of one combination of rules.

use super::{history::History, median::Median, paired::Pairs, starts::Starts, tally::Tally};
use crate::eater::{Rules, Team, setup::GameResult};

#[derive(Clone)]
pub(crate) struct Group {
    pub rules: Rules,
    /// Empty for random bodies.
    pub scene: String,
    pub tally: Tally,
    pub seconds: Median,
    pub starts: Starts,
    pub history: History,
    /// Whether the other groups are set beside this one.
    pub is_baseline: bool,
    /// Its games beside those of the baseline.
    pub pairs: Pairs,
}

impl Group {
    pub fn has_scene(&self) -> bool {
        !self.scene.is_empty()
    }

    /// When the masses were counted, if they were. No game goes past its time limit.
    pub fn masses_time(&self) -> Option<f64> {
        self.history.inquiry.masses_at.map(|time| time.min(self.rules.time_limit))
    }

    pub fn new(rules: &Rules, scene: &str, scene_teams: &[Team], seconds: Median) -> Self {
        Self {
            rules: rules.clone(),
            scene: scene.to_owned(),
            tally: Tally::new(rules, (!scene.is_empty()).then_some(scene_teams)),
            seconds,
            starts: Starts::default(),
            history: History::default(),
            is_baseline: false,
            pairs: Pairs::default(),
        }
    }

    pub fn add(&mut self, result: &GameResult) {
        self.tally.add(&result.outcome);
        // Rounded to a games file's nine decimals, so that a resumed run and `report` give the same median.
        let seconds = result.outcome.seconds;
        self.seconds.add(format!("{seconds:.9}").parse().unwrap_or(seconds));
        self.starts.add(result, self.rules.arena);
    }

    /// Whether some winner's start is unknown, as in an older file that lacks the `winner_x` and related columns.
    pub fn lacks_starts(&self) -> bool {
        let known = self.starts.white.winners() + self.starts.giants.winners();
        known + self.tally.undecided() < self.tally.games()
    }
}
