//! The means over an experiment's games at given times.

use std::io::{self, Write};

use super::{
    summary::{Cell, FIT, fit_cells},
    write::{csv_writer, io_error},
};
use crate::eater::{
    RuleId,
    analysis::{comparison::Comparison, recorder::Measure},
};

pub(crate) const MASS_COLUMNS: [&str; 7] =
    ["time", "mass_from", "mass_to", "bodies", "share_of_bodies", "share_of_mass", "games"];

/// The means over time. If power laws were fitted, each row ends with them.
pub(crate) fn write(results: &Comparison, out: impl Write) -> io::Result<()> {
    let mut writer = csv_writer(out);
    let earlier_rules = [RuleId::LEADING, RuleId::ADDED].concat();
    let names = ["time"]
        .into_iter()
        .chain(Measure::LEADING.iter().map(|measure| measure.column()))
        .chain(["games"])
        .chain(earlier_rules.iter().map(|rule| rule.column()))
        .chain(["scene", Measure::Energy.column()])
        .chain(RuleId::LAST.iter().map(|rule| rule.column()))
        .chain(FIT.into_iter().filter(|_| results.fit().is_some()));
    writer.write_record(names).map_err(io_error)?;
    for group in &results.groups {
        for (time, means) in group.history.means(group.rules.time_limit) {
            let cells = [Cell::Number(time.to_string())]
                .into_iter()
                .chain(
                    Measure::LEADING
                        .iter()
                        .map(|&measure| Cell::of_figure(means[measure as usize])),
                )
                .chain([Cell::of_count(group.history.games)])
                .chain(earlier_rules.iter().map(|&rule| Cell::of_rule(group, rule)))
                .chain([
                    Cell::Text(group.scene.clone()),
                    Cell::of_any_size(means[Measure::Energy as usize]),
                ])
                .chain(RuleId::LAST.iter().map(|&rule| Cell::of_rule(group, rule)))
                .chain(results.fit().into_iter().flat_map(|fit| fit_cells(group, fit)));
            writer.write_record(cells.map(Cell::into_field)).map_err(io_error)?;
        }
    }
    writer.flush()
}

/// The distribution of masses.
pub(crate) fn write_masses(results: &Comparison, out: impl Write) -> io::Result<()> {
    let mut writer = csv_writer(out);
    let names = MASS_COLUMNS.into_iter().chain(["scene"]).chain(RuleId::ALL.map(RuleId::column));
    writer.write_record(names).map_err(io_error)?;
    for group in &results.groups {
        let (time, games) = (group.masses_time().unwrap_or_default(), group.history.games);
        for bin in group.history.masses.bins() {
            let figures =
                [bin.bodies as f64 / games as f64, bin.share_of_bodies, bin.share_of_mass];
            let cells = [time, bin.from, 2.0 * bin.from]
                .into_iter()
                .chain(figures)
                .map(Cell::of_any_size)
                .chain([Cell::of_count(games), Cell::Text(group.scene.clone())])
                .chain(RuleId::ALL.map(|rule| Cell::of_rule(group, rule)));
            writer.write_record(cells.map(Cell::into_field)).map_err(io_error)?;
        }
    }
    writer.flush()
}
