//! Scene files: `x,y,vx,vy,mass,team`, a body a row.

use std::io::{self, Write};

use bevy::math::DVec2;

use super::{
    table::Table,
    write::{csv_text, csv_writer, guarded, io_error},
};
use crate::eater::{Body, Error, Rules, Scene, Team, rules::check_count};

const NUMBERS: [&str; 5] = ["x", "y", "vx", "vy", "mass"];
const ROW_END: csv::Terminator = csv::Terminator::Any(b';');

/// Whether a file that starts with these bytes is a scene, and not a record of a game's bodies over time.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn is_scene(start: &[u8]) -> bool {
    Table::open(start, &NUMBERS).is_ok_and(|table| table.column("time") == Ok(None))
}

impl Scene {
    /// Reads a scene file for the arena of `rules`. An error names its line and column.
    pub fn from_csv(bytes: &[u8], rules: &Rules) -> Result<Self, Error> {
        let table = Table::open(bytes, &NUMBERS)?;
        let [x, y, vx, vy, mass] =
            NUMBERS.map(|name| table.column(name).map(|column| (name, column)));
        let (x, y, vx, vy, mass, team) = (x?, y?, vx?, vy?, mass?, table.column("team")?);
        let mut bodies = Vec::new();
        table.for_each_row(|row| {
            let number = |(name, column)| row.number(column).map_err(row.blame(name));
            let body = Body {
                position: DVec2::new(number(x)?, number(y)?),
                velocity: DVec2::new(number(vx)?, number(vy)?),
                mass: number(mass)?,
                team: Team::named(row.text(team)).map_err(row.blame("team"))?,
            };
            body.check(rules.arena).map_err(|(name, error)| row.blame(name)(error))?;
            bodies.push(body);
            check_count(bodies.len())
        })?;
        check_count(bodies.len())?;
        Ok(Self { bodies })
    }

    /// Writes a scene file that reads back to the same bits.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let mut writer = csv_writer(out);
        writer.write_record(NUMBERS.into_iter().chain(["team"])).map_err(io_error)?;
        self.write_rows(&mut writer)
    }

    /// Reads a scene from one line, as a link holds it: a file's rows, with semicolons between them.
    pub(crate) fn from_line(line: &str, rules: &Rules) -> Result<Self, Error> {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.has_headers(false).flexible(true).terminator(ROW_END);
        let mut rows = vec![NUMBERS.into_iter().chain(["team"]).collect()];
        for row in reader.from_reader(line.as_bytes()).records() {
            let mut row = row.map_err(Error::invalid)?;
            if row.len() == NUMBERS.len() {
                row.push_field("");
            } else if row.len() != NUMBERS.len() + 1 {
                let (id, values) = (rows.len() - 1, row.len());
                return Err(Error::invalid(format_args!(
                    "body {id} has {values} values, not x,y,vx,vy,mass,team"
                )));
            }
            rows.push(row);
        }
        Self::from_csv(&csv_text(&rows), rules)
    }

    /// What [`Scene::from_line`] reads back to the same bits.
    pub(crate) fn to_line(&self) -> String {
        let mut line = Vec::new();
        self.write_rows(&mut csv::WriterBuilder::new().terminator(ROW_END).from_writer(&mut line))
            .expect("memory takes any write");
        String::from_utf8_lossy(&line).trim_end_matches(';').to_owned()
    }

    fn write_rows(&self, writer: &mut csv::Writer<impl Write>) -> io::Result<()> {
        for Body { position, velocity, mass, team } in &self.bodies {
            let numbers = [position.x, position.y, velocity.x, velocity.y, *mass];
            let fields = numbers.map(|number| number.to_string());
            let fields = fields.iter().map(String::as_str);
            writer.write_record(fields.chain([&*guarded(team.name())])).map_err(io_error)?;
        }
        writer.flush()
    }
}
