//! Games files: a row a game, with all that is needed to play it again.

use super::write::{csv_text, guarded};
use crate::eater::{
    Outcome, Rule, Team,
    experiment::{Experiment, Job, Setup},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Column {
    Rule(Rule),
    Scene,
    Seed,
    Winner,
    Seconds,
    Game,
    Games,
    Combinations,
    MasterSeed,
}

impl Column {
    /// In the order of a row.
    pub fn all() -> impl Iterator<Item = Self> {
        use Column::*;
        let others = [Scene, Seed, Winner, Seconds, Game, Games, Combinations, MasterSeed];
        crate::eater::Rule::ALL.into_iter().map(Rule).chain(others)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rule(rule) => rule.column(),
            Self::Scene => "scene",
            Self::Seed => "seed",
            Self::Winner => "winner",
            Self::Seconds => "seconds",
            Self::Game => "game",
            Self::Games => "games",
            Self::Combinations => "combinations",
            Self::MasterSeed => "master_seed",
        }
    }
}

pub(crate) fn header() -> Vec<u8> {
    csv_text([Column::all().map(Column::name)])
}

/// Which game a row is about.
pub(crate) struct GameRow<'a> {
    setup: Setup,
    /// Its experiment and its number there, unless it was played alone.
    place: Option<(&'a Experiment, u64)>,
}

impl<'a> GameRow<'a> {
    pub fn new(experiment: &'a Experiment, job: Job) -> Self {
        Self { setup: experiment.setup(job), place: Some((experiment, job.number)) }
    }

    #[cfg(feature = "gui")]
    pub fn alone(setup: Setup) -> Self {
        Self { setup, place: None }
    }

    pub fn field(&self, column: Column, outcome: &Outcome) -> String {
        let Setup { rules, scene, seed } = &self.setup;
        match (column, self.place) {
            (Column::Rule(rule), _) => rules.get(rule),
            (Column::Scene, _) => guarded(scene.as_ref().map_or("", |scene| &scene.name)).into(),
            (Column::Seed, _) => seed.to_string(),
            (Column::Winner, _) => {
                guarded(outcome.winner.as_ref().map_or(Team::UNDECIDED, Team::name)).into()
            }
            (Column::Seconds, _) => format!("{:.9}", outcome.seconds),
            (_, None) => String::new(),
            (Column::Game, Some((_, number))) => number.to_string(),
            (Column::Games, Some((experiment, _))) => experiment.games.to_string(),
            (Column::Combinations, Some((experiment, _))) => {
                experiment.combinations.len().to_string()
            }
            (Column::MasterSeed, Some((experiment, _))) => experiment.master_seed.to_string(),
        }
    }

    pub fn line(&self, outcome: &Outcome) -> Vec<u8> {
        csv_text([Column::all().map(|column| self.field(column, outcome))])
    }

    /// The outcome in `line`, if it is this game's line as [`GameRow::line`] writes it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn outcome_in(&self, line: &[u8]) -> Option<Outcome> {
        let fields = fields_of(line)?;
        let field = |wanted| fields.get(Column::all().position(|column| column == wanted)?);
        let winner = read_winner(super::write::unguarded(field(Column::Winner)?)).ok()?;
        let outcome = Outcome { winner, seconds: field(Column::Seconds)?.parse().ok()? };
        (self.line(&outcome) == line).then_some(outcome)
    }

    /// Whether `start` could be this game's line cut short, going by the columns before `first_unknown`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn could_start_with(&self, start: &[u8], first_unknown: Column) -> bool {
        let unplayed = Outcome { winner: None, seconds: 0.0 };
        let known = Column::all().take_while(|&column| column != first_unknown);
        let known = csv_text([known.map(|column| self.field(column, &unplayed))]);
        start.iter().zip(known.trim_ascii_end()).all(|(found, expected)| found == expected)
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn fields_of(line: &[u8]) -> Option<csv::StringRecord> {
    csv::ReaderBuilder::new().has_headers(false).from_reader(line).into_records().next()?.ok()
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn read_winner(name: &str) -> Result<Option<Team>, crate::eater::Error> {
    match name {
        "" => Err(crate::eater::Error::invalid("the value is missing")),
        _ if name.eq_ignore_ascii_case(Team::UNDECIDED) => Ok(None),
        _ => Team::named(name).map(Some),
    }
}
