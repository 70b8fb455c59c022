//! Scene files: `x,y,vx,vy,mass,team`, a body a row.

use std::io::{self, Write};

use bevy::math::DVec2;

use super::{
    table::Table,
    write::{csv_writer, guarded, io_error},
};
use crate::eater::{Body, Error, Rules, Scene, Team, rules::check_count};

const NUMBERS: [&str; 5] = ["x", "y", "vx", "vy", "mass"];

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
        for Body { position, velocity, mass, team } in &self.bodies {
            let numbers = [position.x, position.y, velocity.x, velocity.y, *mass];
            let fields = numbers.map(|number| number.to_string());
            let fields = fields.iter().map(String::as_str);
            writer.write_record(fields.chain([&*guarded(team.name())])).map_err(io_error)?;
        }
        writer.flush()
    }
}
