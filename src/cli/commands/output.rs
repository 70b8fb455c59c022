//! The flags that choose an experiment's outputs: its summary, figures and means over time.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    destination::{Contents, Destination, is_standard_output},
    failure::{Failure, warn},
    plot_shape::{self, Shape},
    summary::{self, Format},
};
use crate::{
    cli::rule_args::seconds,
    eater::{
        MAX_SECONDS, Rules,
        analysis::{
            baseline::Baseline, comparison::Comparison, group::Group, power_law::Thinning,
            recorder::Inquiry,
        },
        charts::{self, Chart},
        files,
    },
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("masses").multiple(true))]
pub(super) struct Output {
    /// How to print the summary
    #[arg(long, value_enum, default_value_t = Format::Table, ignore_case = true)]
    format: Format,
    /// The combination that differences are from, such as giant-mass=6,heading=same [default: the first row]
    #[arg(long, value_name = "RULE=VALUE,...", value_parser = Baseline::read)]
    baseline: Option<Baseline>,
    /// Draw the giants' win rate against what was varied; - is standard output
    #[arg(long, value_name = "FILE.svg", help_heading = "Figures")]
    plot: Option<PathBuf>,
    /// How --plot draws it [default: as suits what was varied]
    #[arg(
        long,
        value_name = "SHAPE",
        value_enum,
        ignore_case = true,
        requires = "plot",
        help_heading = "Figures"
    )]
    plot_as: Option<Shape>,
    /// Draw each team's share of the wins
    #[arg(long, value_name = "FILE.svg", help_heading = "Figures")]
    plot_teams: Option<PathBuf>,
    /// Draw a map of where the winners started
    #[arg(long, value_name = "FILE.svg", help_heading = "Figures")]
    plot_starts: Option<PathBuf>,
    /// Draw bodies left, energy, the largest share, inequality and games decided, against time
    #[arg(long, value_name = "FILE.svg", help_heading = "Figures")]
    plot_time: Option<PathBuf>,
    /// Write the numbers behind --plot-time
    #[arg(long, value_name = "FILE.csv", help_heading = "Figures")]
    time_csv: Option<PathBuf>,
    /// The axes of --plot-time [default: log with --fit, and otherwise linear]
    #[arg(
        long,
        value_name = "AXES",
        value_enum,
        ignore_case = true,
        requires = "plot_time",
        help_heading = "Figures"
    )]
    time_axes: Option<TimeAxes>,
    /// Fit power laws in time to bodies left and energy, while the crowd thins from 1/FROM to 1/TO of its start
    #[arg(long, value_name = "FROM..TO", value_parser = Thinning::read, help_heading = "Figures")]
    fit: Option<Thinning>,
    /// Draw the distribution of masses
    #[arg(
        long,
        value_name = "FILE.svg",
        requires = "masses_at",
        group = "masses",
        help_heading = "Figures"
    )]
    plot_masses: Option<PathBuf>,
    /// Write the numbers behind --plot-masses
    #[arg(
        long,
        value_name = "FILE.csv",
        requires = "masses_at",
        group = "masses",
        help_heading = "Figures"
    )]
    masses_csv: Option<PathBuf>,
    /// The game second of that distribution
    #[arg(long, value_name = "SECONDS", requires = "masses", allow_negative_numbers = true, value_parser = seconds(0.0..=MAX_SECONDS), help_heading = "Figures")]
    masses_at: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum TimeAxes {
    Linear,
    Log,
}

/// An [`Output`] that is known to be writable.
pub(super) struct CheckedOutput {
    format: Format,
    baseline: Baseline,
    shape: Option<Shape>,
    rates: Option<Destination>,
    teams: Option<Destination>,
    starts: Option<Destination>,
    time: Option<Destination>,
    time_csv: Option<Destination>,
    masses: Option<Destination>,
    masses_csv: Option<Destination>,
    has_log_time: bool,
    inquiry: Inquiry,
    /// Whether another output uses standard output. If so, the summary goes to standard error.
    is_stdout_taken: bool,
}

impl Output {
    /// Finds what is wrong before the first game, and not after the last. `out` is the games file.
    pub fn check(&self, out: Option<&Path>, inputs: &[PathBuf]) -> Result<CheckedOutput, Failure> {
        let outputs = [
            ("--plot", &self.plot, Contents::Svg),
            ("--plot-teams", &self.plot_teams, Contents::Svg),
            ("--plot-starts", &self.plot_starts, Contents::Svg),
            ("--plot-time", &self.plot_time, Contents::Svg),
            ("--time-csv", &self.time_csv, Contents::History),
            ("--plot-masses", &self.plot_masses, Contents::Svg),
            ("--masses-csv", &self.masses_csv, Contents::Masses),
        ];
        let destinations = Destination::check_all(outputs, out, inputs)?;
        let is_stdout_taken = out.is_some_and(is_standard_output)
            || destinations.iter().flatten().any(Destination::is_standard_output);
        let [rates, teams, starts, time, time_csv, masses, masses_csv] = destinations;
        Ok(CheckedOutput {
            format: self.format,
            baseline: self.baseline.clone().unwrap_or_default(),
            shape: self.plot_as,
            rates,
            teams,
            starts,
            time,
            time_csv,
            masses,
            masses_csv,
            has_log_time: self.time_axes.map_or(self.fit.is_some(), |axes| axes == TimeAxes::Log),
            inquiry: Inquiry { fit: self.fit, masses_at: self.masses_at },
            is_stdout_taken,
        })
    }
}

impl CheckedOutput {
    /// Refuses a `--plot-as` that these combinations have too few axes for.
    pub fn check_shape(&self, combinations: &[Rules]) -> Result<(), Failure> {
        self.shape.map_or(Ok(()), |shape| shape.check(combinations).map_err(Failure::bad_input))
    }

    pub fn mark_baseline(&self, groups: &mut [Group]) -> Result<(), Failure> {
        Ok(self.baseline.mark(groups)?)
    }

    /// Present if the games must be measured as they are played.
    pub fn inquiry(&self) -> Option<Inquiry> {
        let needs_means = self.time.is_some() || self.time_csv.is_some();
        Some(self.inquiry).filter(|&inquiry| needs_means || inquiry != Inquiry::default())
    }

    pub fn needs_starts(&self) -> bool {
        self.starts.is_some()
    }

    pub fn write(&self, mut results: Comparison) -> Result<(), Failure> {
        let out: Box<dyn Write> =
            if self.is_stdout_taken { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
        let mut out = io::BufWriter::new(out);
        // The files are wanted even if the reader of the summary has gone.
        let printed =
            summary::write(self.format, &mut results, &mut out).and_then(|()| out.flush());
        if let Some(destination) = &self.time_csv {
            destination.write(|out| Ok(files::means::write(&results, out)?))?;
        }
        if let Some(destination) = &self.masses_csv {
            destination.write(|out| Ok(files::means::write_masses(&results, out)?))?;
        }
        let charts: [(_, &dyn Fn(&Comparison) -> Chart); 5] = [
            (&self.rates, &|results| plot_shape::rates(results, self.shape)),
            (&self.teams, &charts::teams),
            (&self.starts, &charts::starts),
            (&self.time, &|results| charts::history(results, self.has_log_time)),
            (&self.masses, &charts::masses),
        ];
        for (destination, draw) in charts {
            if let Some(destination) = destination.as_ref().filter(|_| !results.groups.is_empty()) {
                let chart = draw(&results);
                warn(chart.left_out());
                destination.write(|out| Ok(chart.write_svg(out)?))?;
            }
        }
        Ok(printed?)
    }
}
