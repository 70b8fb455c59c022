//! Reads one row of a games file, however a spreadsheet has saved it.

use std::collections::{HashMap, hash_map::Entry};

use bevy::math::DVec2;

use super::{
    games::Column,
    table::{Row, Table},
};
use crate::eater::{
    Outcome, RuleId, Rules, Team,
    error::{Error, quoted},
    experiment::{first_seed, game_seed},
    numbers::{self, within},
    rules::{MAX_MASS, MAX_SECONDS},
    setup::{GameResult, Start, TEAM_SEPARATOR},
};

/// A spreadsheet shows a number this long with an exponent, and saves what it shows.
const ROUNDED_FROM: f64 = 1e11;

pub(super) struct GameRecord {
    pub rules: Rules,
    /// The rows of a file that spell their rules alike have the same number here.
    pub spelling: usize,
    pub scene: String,
    /// Empty for random bodies, and in an older file that lacks the column.
    pub scene_hash: String,
    pub scene_teams: Vec<Team>,
    pub seed: u64,
    pub result: GameResult,
    /// None if the game was not part of an experiment, or the file lacks those columns.
    pub place: Option<Place>,
}

/// What a row says of the experiment that it is from.
pub(super) struct Place {
    pub plan: Plan,
    pub number: u64,
    /// None if a spreadsheet has rounded it.
    pub master_seed: Option<u64>,
}

/// Identifies an experiment. It uses game 0's seed, since a spreadsheet may have rounded the master seed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Plan {
    pub first_seed: u64,
    pub games: u64,
    pub combinations: u64,
}

/// The columns that every games file has.
pub(super) fn required_columns() -> Vec<&'static str> {
    let others = [Column::Seed, Column::Winner, Column::Seconds];
    RuleId::LEADING.iter().copied().map(Column::Rule).chain(others).map(Column::name).collect()
}

/// Reads the rows of one file. What they have in common is worked out only once.
pub(super) struct RecordReader<'a> {
    table: &'a Table<'a>,
    /// Where each column is, but for any that the header has twice.
    places: Vec<(Column, Option<usize>)>,
    /// The rules that have been met, by the text of their columns, each with its number.
    spellings: HashMap<String, (usize, Rules)>,
}

struct Fields<'a> {
    table: &'a Table<'a>,
    places: &'a [(Column, Option<usize>)],
    row: &'a Row<'a>,
}

impl<'a> RecordReader<'a> {
    pub fn new(table: &'a Table<'a>) -> Self {
        let place = |column: Column| Some((column, table.column(column.name()).ok()?));
        Self { table, places: Column::all().filter_map(place).collect(), spellings: HashMap::new() }
    }

    pub fn read(&mut self, row: &Row) -> Result<GameRecord, Error> {
        if row.is_cut_short {
            return Err(Error::invalid("its last columns are missing"));
        }
        let fields = Fields { table: self.table, places: &self.places, row };
        let mut text = String::with_capacity(128);
        for rule in RuleId::ALL {
            text.extend([row.text(fields.place_of(Column::Rule(rule))?), "\0"]);
        }
        let next = self.spellings.len();
        let (spelling, rules) = match self.spellings.entry(text) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert((next, fields.rules()?)).clone(),
        };
        let text = |name| fields.read(name, |column| Ok(row.text(column).to_owned()));
        let seed = fields.whole(Column::Seed)?;
        let winner = fields.read(Column::Winner, |column| read_winner(row.literal(column)))?;
        let seconds = fields.up_to(Column::Seconds, MAX_SECONDS)?;
        let scene_teams = fields.read(Column::SceneTeams, |column| {
            row.text(column).split_terminator(TEAM_SEPARATOR).map(Team::named).collect()
        })?;
        let winner_start = if winner.is_some() { fields.winner_start(rules.arena)? } else { None };
        Ok(GameRecord {
            rules,
            spelling,
            scene_teams,
            scene: text(Column::Scene)?,
            scene_hash: text(Column::SceneHash)?.to_lowercase(),
            seed,
            result: GameResult { outcome: Outcome::new(winner, seconds), winner_start },
            place: fields.place(seed)?,
        })
    }
}

impl Fields<'_> {
    fn place_of(&self, column: Column) -> Result<Option<usize>, Error> {
        let known = self.places.iter().find(|(known, _)| *known == column);
        known.map_or_else(|| self.table.column(column.name()), |&(_, place)| Ok(place))
    }

    fn rules(&self) -> Result<Rules, Error> {
        let mut rules = Rules::default();
        for rule in RuleId::ALL {
            if !RuleId::LEADING.contains(&rule) && self.is_blank(Column::Rule(rule))? {
                continue;
            }
            self.read(Column::Rule(rule), |column| {
                let text = if rule.is_number() {
                    self.row.digits(column)?
                } else {
                    self.row.text(column).replace(',', ".").into()
                };
                rules.set_plain(rule, &text)
            })?;
        }
        Ok(rules)
    }

    /// Reads a column, and prefixes any error with the line number and the column's name.
    fn read<T>(
        &self,
        column: Column,
        read: impl FnOnce(Option<usize>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        read(self.place_of(column)?).map_err(self.row.blame(column.name()))
    }

    /// Whether a column is missing, or empty in this row.
    fn is_blank(&self, column: Column) -> Result<bool, Error> {
        self.read(column, |column| Ok(self.row.text(column).is_empty()))
    }

    fn winner_start(&self, arena: DVec2) -> Result<Option<Start>, Error> {
        use Column::*;
        if self.is_blank(WinnerX)? || self.is_blank(WinnerY)? || self.is_blank(WinnerMass)? {
            return Ok(None);
        }
        let position = DVec2::new(self.up_to(WinnerX, arena.x)?, self.up_to(WinnerY, arena.y)?);
        Ok(Some(Start { position, mass: self.up_to(WinnerMass, MAX_MASS)? }))
    }

    fn up_to(&self, column: Column, most: f64) -> Result<f64, Error> {
        self.read(column, |column| {
            let number = self.row.number(column)?;
            within(number, 0.0..=most).map(|()| number)
        })
    }

    fn whole(&self, column: Column) -> Result<u64, Error> {
        self.read(column, |column| {
            let digits = self.row.digits(column)?;
            let whole =
                digits.split_once('.').filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'));
            let whole = whole.map_or(&*digits, |(whole, _)| whole);
            // R writes 100000 as 1e+05. A longer number with an exponent may have lost digits.
            let short = || numbers::typed_whole(whole, 0..=ROUNDED_FROM as u64 - 1).ok();
            let refusal = || {
                Error::invalid(format_args!("{} is not a whole number in full", quoted(&digits)))
            };
            whole.parse().ok().or_else(short).ok_or_else(refusal)
        })
    }

    fn place(&self, seed: u64) -> Result<Option<Place>, Error> {
        use Column::*;
        let columns = [Game, Games, Combinations, MasterSeed]
            .map(|column| self.place_of(column).ok().flatten());
        if columns.contains(&None) || columns.iter().all(|&column| self.row.is_blank(column)) {
            return Ok(None);
        }
        let (number, games, combinations) =
            (self.whole(Game)?, self.whole(Games)?, self.whole(Combinations)?);
        let may_be_rounded =
            self.read(MasterSeed, |column| self.row.number(column))? >= ROUNDED_FROM;
        let master_seed =
            self.whole(MasterSeed).ok().filter(|&master| game_seed(master, number) == seed);
        if number >= games || master_seed.is_none() && !may_be_rounded {
            let master = self.row.text(columns[3]);
            let cause = format!(
                "{seed} is not the seed of game {number} of {games} under master seed {master}"
            );
            return Err(self.row.blame(Seed.name())(Error::Invalid(cause)));
        }
        let plan = Plan { first_seed: first_seed(seed, number), games, combinations };
        Ok(Some(Place { plan, number, master_seed }))
    }
}

pub(super) fn read_winner(name: &str) -> Result<Option<Team>, Error> {
    match name {
        "" => Err(Error::invalid("the value is missing")),
        _ if name.eq_ignore_ascii_case(Team::UNDECIDED) => Ok(None),
        _ => Team::named(name).map(Some),
    }
}
