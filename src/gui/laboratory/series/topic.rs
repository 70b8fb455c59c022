//! What a chart of series can be about, and the figure and the data that are saved from it.

use crate::{
    eater::{
        Error, RuleId,
        analysis::comparison::Comparison,
        charts::{self, Chart},
        files::{means, summary},
    },
    gui::services::platform::{FileKind, PlatformRequest},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Teams,
    Comparison,
    Map,
    Curve(RuleId),
    BigOrFast,
    Decay,
    Masses,
}

/// What can be saved of a chart.
#[derive(Clone, Copy)]
pub enum Export {
    Figure,
    Data,
}

impl Topic {
    pub fn chart(self, results: &Comparison) -> Chart {
        match self {
            Self::Teams => charts::teams(results),
            Self::Map => charts::starts(results),
            Self::Curve(rule) if rule.is_number() => charts::curve(results, rule),
            Self::Comparison | Self::Curve(_) => charts::points(results),
            Self::BigOrFast => charts::heat_map(results, [RuleId::GiantPace, RuleId::GiantMass]),
            Self::Decay => charts::history(results, true),
            Self::Masses => charts::masses(results),
        }
    }

    /// The file that a command would write for these results, with a name that begins with `source`.
    pub fn export(
        self,
        export: Export,
        results: Option<Comparison>,
        source: &str,
    ) -> Result<PlatformRequest, Error> {
        let mut results = results
            .ok_or_else(|| Error::invalid("There is nothing to save yet. Run some games first."))?;
        let mut bytes = Vec::new();
        let (kind, written) = match (export, self) {
            (Export::Figure, _) => (FileKind::Figure, self.chart(&results).write_svg(&mut bytes)),
            (Export::Data, Self::Decay) => (FileKind::Table, means::write(&results, &mut bytes)),
            (Export::Data, Self::Masses) => {
                (FileKind::Table, means::write_masses(&results, &mut bytes))
            }
            (Export::Data, _) => (FileKind::Table, summary::write(&mut results, &mut bytes)),
        };
        written.map_err(Error::invalid)?;
        Ok(PlatformRequest::Save { name: format!("{source}-{}", self.file_name()), kind, bytes })
    }

    fn file_name(self) -> &'static str {
        match self {
            Self::Teams => "teams",
            Self::Comparison => "comparison",
            Self::Map => "starts",
            Self::Curve(rule) => rule.flag(),
            Self::BigOrFast => "mass-and-pace",
            Self::Decay => "decay",
            Self::Masses => "masses",
        }
    }
}
