//! Scene files: `x,y,vx,vy,mass,team`, a body a row.

use std::{
    borrow::Cow,
    collections::HashSet,
    io::{self, Write},
};

use bevy::math::DVec2;

use super::{
    headers::{means_summary, means_team, means_time, radii_in},
    table::{Row, Table},
    write::{csv_text, csv_writer, guarded, io_error},
};
use crate::{
    eater::{
        Body, Error, Rules, Scene, Team,
        error::quoted,
        numbers::is_rounded_from,
        rules::{Choice, check_count, check_mass},
    },
    physics::Growth,
};

const NUMBERS: [&str; 5] = ["x", "y", "vx", "vy", "mass"];
const ROW_END: csv::Terminator = csv::Terminator::Any(b';');

/// What to do with a scene that has bodies outside the arena.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outside {
    Refuse,
    Fit,
}

/// Whether a file that starts with these bytes is a scene with nothing else in it, such as a title, a
/// comment or another column.
pub(crate) fn is_bare_scene(start: &[u8]) -> bool {
    Table::open(start, &NUMBERS).is_ok_and(|table| {
        !table.has_remarks() && table.other_columns().all(|(_, name)| name == "team")
    })
}

/// The team column: `team`, an alias of that, or else a column that holds only the four built-in teams' names.
fn team_column(table: &Table) -> Result<Option<usize>, Error> {
    if let Some(column) = table.column("team")? {
        return Ok(Some(column));
    }
    let mut found: Vec<_> = table.other_columns().filter(|(_, name)| means_team(name)).collect();
    // With columns such as `team_id` and `team_name`, prefer the name.
    if found.iter().any(|(_, name)| name.contains("name")) {
        found.retain(|(_, name)| name.contains("name"));
    }
    if found.is_empty() && table.other_columns().next().is_some() {
        let mut candidates: Vec<_> = table.other_columns().map(|column| (column, false)).collect();
        table.for_each_row(|row| {
            candidates.retain_mut(|&mut ((column, _), ref mut has_team)| {
                *has_team |= !row.text(column).is_empty();
                row.text(column).is_empty() || Team::usual(row.text(column)).is_some()
            });
            Ok(())
        })?;
        found.extend(
            candidates.into_iter().filter_map(|(column, has_team)| has_team.then_some(column)),
        );
    }
    match found[..] {
        [(_, first), (_, second), ..] => Err(Error::invalid(format_args!(
            "either {} or {} could be the column of teams; name the right one team",
            quoted(first),
            quoted(second),
        ))),
        _ => Ok(found.first().map(|&(column, _)| column)),
    }
}

/// Refuses a time series, such as a states file, in which each body appears once per time.
fn check_one_moment(table: &Table) -> Result<(), Error> {
    let Some((time, name)) = table.other_columns().find(|(_, name)| means_time(name)) else {
        return Ok(());
    };
    let id = table.other_columns().find(|(_, name)| *name == "id").map(|(column, _)| column);
    let (mut first, mut rows_of_first, mut ids) = (None, 0, HashSet::new());
    table.for_each_row(|row| {
        let first = first.get_or_insert_with(|| row.text(time).to_owned());
        if row.text(time) == first {
            rows_of_first += 1;
            ids.extend(id.map(|id| row.text(id).to_owned()));
            return Ok(());
        }
        // Differing times alone may be an annotation. It takes a repeated id or, with no ids, rows sharing a time.
        if !id.map_or(rows_of_first > 1, |id| ids.contains(row.text(id))) {
            return Ok(());
        }
        Err(row.blame(name)(Error::invalid(format_args!(
            "the file holds more than one moment, {} and {}, and a scene is one; keep the rows of one time",
            quoted(first),
            quoted(row.text(time)),
        ))))
    })
}

/// Refuses radii or diameters that `growth` does not give, since the game would not be the one in the file.
fn check_sizes(table: &Table, mass_column: Option<usize>, growth: Growth) -> Result<(), Error> {
    // Beside these, `r` is a colour or a polar coordinate.
    let has_other_r = table.other_columns().any(|(_, name)| ["g", "theta", "phi"].contains(&name));
    for (column, name) in table.other_columns().filter(|&(_, name)| name != "r" || !has_other_r) {
        let Some(radii) = radii_in(name) else { continue };
        let (mut fitting, mut first_misfit) = (Growth::NAMES.to_vec(), None);
        table.for_each_row(|row| {
            if row.text(column).is_empty() {
                return Ok(());
            }
            let mass = row.number(mass_column).map_err(row.blame("mass"))?;
            let written = row.digits(column).map_err(row.blame(name))?;
            let size = |growth: Growth| radii * growth.radius(mass);
            fitting.retain(|&(growth, _)| is_rounded_from(&written, size(growth)));
            if first_misfit.is_none() && !is_rounded_from(&written, size(growth)) {
                first_misfit = Some(row.blame(name)(Error::invalid(format_args!(
                    "radius follows from mass, so with {} growth this would be {:?}, not {}",
                    growth.name(),
                    size(growth),
                    quoted(&written),
                ))));
            }
            Ok(())
        })?;
        if let Some(misfit) = first_misfit {
            return Err(Error::Invalid(match fitting.first() {
                Some((_, other)) => format!("{misfit}; --growth {other} fits the file"),
                None => {
                    format!("{misfit}; no growth fits, so change the masses or remove the column")
                }
            }));
        }
    }
    Ok(())
}

/// Refuses a spreadsheet's row of totals, which would play as one more body.
fn check_not_summary(
    table: &Table,
    row: &Row,
    team: Option<usize>,
    has_total_mass: impl Fn() -> bool,
) -> Result<(), Error> {
    // A team may have any name, so there the label alone shows nothing.
    let is_label =
        |column| means_summary(row.text(column)) && (Some(column) != team || has_total_mass());
    match table.other_columns().find(|&(column, _)| is_label(column)) {
        Some((column, _)) => Err(Error::invalid(format_args!(
            "line {}: {} marks a row that sums up the others; remove the row, or rename it if it is a body",
            row.line,
            quoted(row.text(column)),
        ))),
        None => Ok(()),
    }
}

impl Scene {
    /// Reads a scene file for the arena of `rules`. An error names its line and column.
    pub fn from_csv(bytes: &[u8], rules: &Rules) -> Result<Self, Error> {
        Self::read(bytes, rules, Outside::Refuse)
    }

    pub(crate) fn read(bytes: &[u8], rules: &Rules, outside: Outside) -> Result<Self, Error> {
        let table = Table::open(bytes, &NUMBERS)?;
        if table.has_line_starting("ITEM: TIMESTEP") {
            return Err(Error::invalid(
                "the dump holds more than one moment, and a scene is one; keep one timestep",
            ));
        }
        table.check_short_rows(means_team)?;
        let [x, y, vx, vy, mass] =
            NUMBERS.map(|name| table.column(name).map(|column| (name, column)));
        let (x, y, vx, vy, mass, team) = (x?, y?, vx?, vy?, mass?, team_column(&table)?);
        check_one_moment(&table)?;
        let (mut bodies, mut total_mass) = (Vec::new(), 0.0);
        table.for_each_row(|row| {
            let is_total =
                |digits: Cow<str>| bodies.len() > 1 && is_rounded_from(&digits, total_mass);
            check_not_summary(&table, row, team, || row.digits(mass.1).is_ok_and(is_total))?;
            let number = |(name, column)| row.number(column).map_err(row.blame(name));
            let body = Body {
                position: DVec2::new(number(x)?, number(y)?),
                velocity: DVec2::new(number(vx)?, number(vy)?),
                mass: number(mass)?,
                team: Team::named(row.text(team)).map_err(row.blame("team"))?,
            };
            if outside == Outside::Refuse {
                body.check(rules.arena).map_err(|(name, error)| row.blame(name)(error))?;
            } else if body.mass <= 0.0 {
                check_mass(body.mass).map_err(row.blame("mass"))?;
            }
            total_mass += body.mass;
            bodies.push(body);
            check_count(bodies.len())
        })?;
        check_sizes(&table, mass.1, rules.growth)?;
        let mut scene = Self { bodies };
        if outside == Outside::Fit {
            scene.fit(rules);
        }
        scene.validate(rules.arena).map(|()| scene)
    }

    /// Writes a scene file that reads back to the same bits.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let mut writer = csv_writer(out);
        writer.write_record(NUMBERS.into_iter().chain(["team"])).map_err(io_error)?;
        self.write_rows(&mut writer)
    }

    /// Reads a scene from one line, as a link holds it: a file's rows, with semicolons between them.
    pub(crate) fn from_line(line: &str, rules: &Rules, outside: Outside) -> Result<Self, Error> {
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
        Self::read(&csv_text(&rows), rules, outside)
    }

    /// The scene as one line, which [`Scene::from_line`] reads back exactly.
    pub(crate) fn to_line(&self) -> String {
        let mut line = Vec::new();
        self.write_rows(&mut csv::WriterBuilder::new().terminator(ROW_END).from_writer(&mut line))
            .expect("memory takes any write");
        // A full stop at a link's end is taken for the sentence's, so a team's own keeps the row's end after it.
        if !line.ends_with(b".;") {
            line.pop();
        }
        String::from_utf8_lossy(&line).into_owned()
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
