//! Games files: a row a game, with all that is needed to play it again.

use super::write::{csv_text, guarded};
use crate::eater::{
    RuleId, Team,
    experiment::{Experiment, Job},
    setup::{GameResult, Setup, TEAM_SEPARATOR},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Column {
    Rule(RuleId),
    Scene,
    Seed,
    Winner,
    Seconds,
    Game,
    Games,
    Combinations,
    MasterSeed,
    SceneHash,
    WinnerId,
    WinnerX,
    WinnerY,
    WinnerMass,
    DecidedSeconds,
    SceneTeams,
}

impl Column {
    /// In the order of a row.
    pub fn all() -> impl Iterator<Item = Self> {
        use Column::*;
        let rules = |rules: &'static [_]| rules.iter().copied().map(Rule);
        rules(crate::eater::RuleId::LEADING)
            .chain([Scene, Seed, Winner, Seconds, Game, Games, Combinations, MasterSeed, SceneHash])
            .chain(rules(crate::eater::RuleId::ADDED))
            .chain([WinnerId, WinnerX, WinnerY, WinnerMass, DecidedSeconds, SceneTeams])
            .chain(rules(crate::eater::RuleId::LAST))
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
            Self::SceneHash => "scene_hash",
            Self::WinnerId => "winner_id",
            Self::WinnerX => "winner_x",
            Self::WinnerY => "winner_y",
            Self::WinnerMass => "winner_mass",
            Self::DecidedSeconds => "decided_seconds",
            Self::SceneTeams => "scene_teams",
        }
    }
}

/// The columns of a file. A file begun by an earlier release has only a prefix of the current columns.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    last: Column,
}

impl Layout {
    pub const PRESENT: Self = Self { last: Column::Rule(RuleId::ALL[RuleId::ALL.len() - 1]) };
    pub const ALL: [Self; 3] =
        [Self::PRESENT, Self { last: Column::SceneTeams }, Self { last: Column::MasterSeed }];

    pub fn columns(self) -> impl Iterator<Item = Column> {
        Column::all().take_while(move |&column| column != self.last).chain([self.last])
    }

    pub fn has(self, wanted: Column) -> bool {
        self.columns().any(|column| column == wanted)
    }

    pub fn header(self) -> Vec<u8> {
        csv_text([self.columns().map(Column::name)])
    }
}

/// Which game a row is about.
pub(crate) struct GameRow<'a> {
    setup: Setup,
    /// Its experiment and its number there; none if it was not part of one.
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

    pub fn field(&self, column: Column, result: &GameResult) -> String {
        let Setup { rules, scene, seed } = &self.setup;
        let GameResult { outcome, winner_start: start } = result;
        let number = |number: Option<f64>| number.map(|it| it.to_string()).unwrap_or_default();
        match (column, self.place) {
            (Column::Rule(rule), _) => rules.get(rule),
            (Column::Scene, _) => guarded(scene.as_ref().map_or("", |scene| &scene.name)).into(),
            (Column::Seed, _) => seed.to_string(),
            (Column::Winner, _) => {
                guarded(outcome.winner.as_ref().map_or(Team::UNDECIDED, Team::name)).into()
            }
            (Column::Seconds, _) => format!("{:.9}", outcome.seconds),
            // The letter keeps a spreadsheet from taking it for a number.
            (Column::SceneHash, _) => {
                scene.as_ref().map(|scene| format!("h{}", scene.hash)).unwrap_or_default()
            }
            (Column::WinnerId, _) => number(outcome.winner_id.map(|id| id.0.into())),
            (Column::WinnerX, _) => number(start.map(|start| start.position.x)),
            (Column::WinnerY, _) => number(start.map(|start| start.position.y)),
            (Column::WinnerMass, _) => number(start.map(|start| start.mass)),
            (Column::DecidedSeconds, _) => {
                outcome.decided_seconds.map(|time| format!("{time:.9}")).unwrap_or_default()
            }
            (Column::SceneTeams, _) => {
                let teams = scene.iter().flat_map(|scene| &scene.teams).map(Team::name);
                guarded(&teams.collect::<Vec<_>>().join(TEAM_SEPARATOR)).into()
            }
            (_, None) => String::new(),
            (Column::Game, Some((_, number))) => number.to_string(),
            (Column::Games, Some((experiment, _))) => experiment.games.to_string(),
            (Column::Combinations, Some((experiment, _))) => {
                experiment.combinations.len().to_string()
            }
            (Column::MasterSeed, Some((experiment, _))) => experiment.master_seed.to_string(),
        }
    }

    pub fn line(&self, layout: Layout, result: &GameResult) -> Vec<u8> {
        csv_text([layout.columns().map(|column| self.field(column, result))])
    }

    /// Whether `start` could be this game's line cut short, going by the columns before `first_unknown`.
    pub fn could_start_with(&self, start: &[u8], first_unknown: Column) -> bool {
        let unplayed =
            GameResult { outcome: crate::eater::Outcome::new(None, 0.0), winner_start: None };
        let known = Column::all().take_while(|&column| column != first_unknown);
        let known = csv_text([known.map(|column| self.field(column, &unplayed))]);
        start.iter().zip(known.trim_ascii_end()).all(|(found, expected)| found == expected)
    }
}
