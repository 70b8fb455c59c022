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
    SceneHash,
}

impl Column {
    /// In the order of a row.
    pub fn all() -> impl Iterator<Item = Self> {
        use Column::*;
        let others =
            [Scene, Seed, Winner, Seconds, Game, Games, Combinations, MasterSeed, SceneHash];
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
            Self::SceneHash => "scene_hash",
        }
    }
}

/// The columns of a file. One that an earlier release began has only the first of them.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    last: Column,
}

impl Layout {
    pub const PRESENT: Self = Self { last: Column::SceneHash };
    #[cfg(not(target_arch = "wasm32"))]
    pub const ALL: [Self; 2] = [Self::PRESENT, Self { last: Column::MasterSeed }];

    pub fn columns(self) -> impl Iterator<Item = Column> {
        Column::all().take_while(move |&column| column != self.last).chain([self.last])
    }

    pub fn header(self) -> Vec<u8> {
        csv_text([self.columns().map(Column::name)])
    }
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
            // The letter keeps a spreadsheet from taking it for a number.
            (Column::SceneHash, _) => {
                scene.as_ref().map(|scene| format!("h{}", scene.hash)).unwrap_or_default()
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

    pub fn line(&self, layout: Layout, outcome: &Outcome) -> Vec<u8> {
        csv_text([layout.columns().map(|column| self.field(column, outcome))])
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

/// A line of a games file, as we wrote it.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) struct WrittenRow(csv::StringRecord);

#[cfg(not(target_arch = "wasm32"))]
impl WrittenRow {
    pub fn new(line: &[u8], layout: Layout) -> Option<Self> {
        let fields = csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(line)
            .into_records()
            .next()?
            .ok()?;
        (fields.len() == layout.columns().count()).then_some(Self(fields))
    }

    pub fn get(&self, wanted: Column) -> Option<&str> {
        self.0.get(Column::all().position(|column| column == wanted)?)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = read_winner(super::write::unguarded(self.get(Column::Winner)?)).ok()?;
        Some(Outcome { winner, seconds: self.get(Column::Seconds)?.parse().ok()? })
    }

    /// The first column in which it is not `expected`'s row, with what it has there and should have.
    pub fn difference(
        &self,
        expected: &GameRow,
        outcome: &Outcome,
    ) -> Option<(Column, String, String)> {
        use super::write::unguarded;
        // The seed follows from other columns, which say more plainly what differs.
        let seed_last =
            Column::all().filter(|&column| column != Column::Seed).chain([Column::Seed]);
        seed_last
            .filter_map(|column| Some((column, self.get(column)?, expected.field(column, outcome))))
            .find(|(_, found, expected)| unguarded(found) != unguarded(expected))
            .map(|(column, found, expected)| (column, found.to_owned(), expected))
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
