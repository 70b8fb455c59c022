//! The states file: every body at chosen times.

use std::io::{self, Write};

use super::write::{csv_writer, guarded, io_error};
use crate::{eater::Body, physics::BodyId};

pub(crate) const COLUMNS: [&str; 8] = ["time", "id", "x", "y", "vx", "vy", "mass", "team"];

pub(crate) struct StatesWriter<W: Write>(csv::Writer<W>);

impl<W: Write> StatesWriter<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let mut writer = csv_writer(out);
        writer.write_record(COLUMNS).map_err(io_error)?;
        Ok(Self(writer))
    }

    pub fn add(&mut self, time: f64, bodies: &[(BodyId, Body)]) -> io::Result<()> {
        let time = format!("{time:.9}");
        for (id, Body { position, velocity, mass, team }) in bodies {
            // Adding zero turns -0 into 0.
            let numbers = [id.0.into(), position.x, position.y, velocity.x, velocity.y, *mass]
                .map(|number| (number + 0.0).to_string());
            let fields = [&time].into_iter().chain(&numbers).map(String::as_str);
            self.0.write_record(fields.chain([&*guarded(team.name())])).map_err(io_error)?;
        }
        self.0.flush()
    }
}
