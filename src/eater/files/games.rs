//! Writes games files: a row a game, with all that is needed to play it again.

use super::text_field;
use crate::eater::{
    Outcome, Rule, Team,
    experiment::{Experiment, Job, Setup},
};

pub(crate) fn header() -> String {
    let rules = Rule::ALL.map(Rule::column).join(",");
    format!("{rules},scene,seed,winner,seconds,game,games,combinations,master_seed\n")
}

/// A game's row, but for the outcome that goes between its two parts.
pub(crate) struct RowFrame {
    pub before: String,
    pub after: String,
}

impl RowFrame {
    pub fn new(experiment: &Experiment, job: Job) -> Self {
        let Experiment { combinations, master_seed, games, .. } = experiment;
        let after = format!(",{},{games},{},{master_seed}\n", job.number, combinations.len());
        Self { after, ..Self::alone(&experiment.setup(job)) }
    }

    /// For a game that was part of no experiment.
    pub fn alone(setup: &Setup) -> Self {
        let rules = Rule::ALL.map(|rule| setup.rules.get(rule)).join(",");
        let scene = text_field(setup.scene.as_ref().map_or("", |scene| &scene.name));
        Self { before: format!("{rules},{scene},{},", setup.seed), after: ",,,,\n".to_owned() }
    }

    pub fn row(&self, outcome: &Outcome) -> String {
        let winner = text_field(outcome.winner.as_ref().map_or(Team::UNDECIDED, Team::name));
        format!("{}{winner},{:.9}{}", self.before, outcome.seconds, self.after)
    }

    /// The outcome in `row`, if it is this game's row as [`RowFrame::row`] writes it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn outcome_in(&self, row: &str) -> Option<Outcome> {
        let (winner, seconds) =
            row.strip_prefix(&self.before)?.strip_suffix(&self.after)?.rsplit_once(',')?;
        let winner =
            winner.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(winner);
        let winner = read_winner(super::unguarded(&winner.replace("\"\"", "\""))).ok()?;
        Some(Outcome { winner, seconds: seconds.parse().ok()? })
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn read_winner(name: &str) -> Result<Option<Team>, crate::eater::Error> {
    match name {
        "" => Err(crate::eater::Error::invalid("the value is missing")),
        _ if name.eq_ignore_ascii_case(Team::UNDECIDED) => Ok(None),
        _ => Team::named(name).map(Some),
    }
}
