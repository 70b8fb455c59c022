//! A line of a games file just as we wrote it, for resuming.

use std::io::{Cursor, SeekFrom};

use bevy::math::DVec2;

use super::{
    game_record::read_winner,
    games::{Column, GameRow, Layout},
    write::unguarded,
};
use crate::{
    eater::{
        Outcome,
        setup::{GameResult, Start},
    },
    physics::BodyId,
};

pub(crate) struct WrittenRow(csv::StringRecord);

/// Reads one line at a time. It keeps its CSV reader, which costs far more to make than a line does to read.
pub(crate) struct LineReader {
    csv: csv::Reader<Cursor<Vec<u8>>>,
    columns: usize,
}

impl LineReader {
    pub fn new(layout: Layout) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        let csv = builder.has_headers(false).flexible(true).from_reader(Cursor::default());
        Self { csv, columns: layout.columns().count() }
    }

    pub fn read(&mut self, line: &[u8]) -> Option<WrittenRow> {
        line.clone_into(self.csv.get_mut().get_mut());
        self.csv.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        let fields = self.csv.records().next()?.ok()?;
        (fields.len() == self.columns).then_some(WrittenRow(fields))
    }
}

impl WrittenRow {
    pub fn get(&self, wanted: Column) -> Option<&str> {
        self.0.get(Column::all().position(|column| column == wanted)?)
    }

    pub fn parse<T: std::str::FromStr>(&self, column: Column) -> Option<T> {
        self.get(column)?.parse().ok()
    }

    pub fn result(&self) -> Option<GameResult> {
        let outcome = Outcome {
            winner: read_winner(unguarded(self.get(Column::Winner)?)).ok()?,
            seconds: self.parse(Column::Seconds)?,
            winner_id: self.parse(Column::WinnerId).map(BodyId),
            decided_seconds: self.parse(Column::DecidedSeconds),
        };
        let start = || {
            let position = DVec2::new(self.parse(Column::WinnerX)?, self.parse(Column::WinnerY)?);
            Some(Start { position, mass: self.parse(Column::WinnerMass)? })
        };
        Some(GameResult { outcome, winner_start: start() })
    }

    /// The first column that differs from `expected`'s row, with the value found and the value expected.
    pub fn difference(
        &self,
        expected: &GameRow,
        result: &GameResult,
    ) -> Option<(Column, String, String)> {
        // The seed is compared last: it derives from other columns, which make a clearer error.
        let seed_last =
            Column::all().filter(|&column| column != Column::Seed).chain([Column::Seed]);
        // With a hash to go by, the scene's file may have any name.
        let has_hash = self.get(Column::SceneHash).is_some();
        seed_last
            .filter(|&column| column != Column::Scene || !has_hash)
            .filter_map(|column| Some((column, self.get(column)?, expected.field(column, result))))
            .find(|(_, found, expected)| unguarded(found) != unguarded(expected))
            .map(|(column, found, expected)| (column, found.to_owned(), expected))
    }
}
