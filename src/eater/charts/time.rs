//! Charts of how games go over time, on average.

use super::{
    Chart, Form, Plot,
    layout::{
        lines::{Axis, Line, Lines},
        sheet::{Ink, KeyEntry, Pen, Style},
    },
    words::{counted, joined},
};
use crate::eater::analysis::{
    comparison::Comparison,
    group::Group,
    masses::Bin,
    power_law::{PowerLaw, Thinning},
    recorder::{Measure, Sample},
    scale::{Scale, short},
};

/// The time axis ends once this share of the games is over, so that stragglers do not squeeze the rest.
const SHOWN: f64 = 0.95;

const PLOTS: [[(&str, Measure); 2]; 3] = [
    [("Bodies left", Measure::BodiesLeft), ("Energy", Measure::Energy)],
    [
        ("The largest body's share of the mass", Measure::LargestShare),
        ("Gini coefficient of mass", Measure::Gini),
    ],
    [("Games decided", Measure::Decided), ("Games over", Measure::Over)],
];

/// One combination's means.
struct Course<'a> {
    group: &'a Group,
    label: String,
    means: Vec<(f64, Sample)>,
}

/// With `is_log`, time, bodies left and energy have logarithmic axes.
pub fn history(results: &Comparison, is_log: bool) -> Chart {
    let how_to_read = "Means over the games; one that has ended counts as it ended. A game is decided once its \
                       winner is the heaviest for good. The Gini coefficient counts eaten bodies as having no mass.";
    let mut chart = Chart::new("How a game unfolds", how_to_read, results);
    let course = |group| Course {
        group,
        label: results.label(group, &[]),
        means: group.history.means(group.rules.time_limit).collect(),
    };
    let groups = chart.limit(&results.groups, Style::ALL.len(), "combinations");
    let courses: Vec<_> = groups.iter().map(course).collect();
    let end = courses.iter().map(Course::end).fold(0.0, f64::max);
    let all_times = courses.iter().flat_map(|it| &it.means).map(|&(time, _)| time.min(end));
    let times = if is_log { Scale::log_over(all_times) } else { Scale::linear(0.0, end) };
    for pair in PLOTS {
        chart.add("", pair.map(|(heading, measure)| plot(heading, measure, &courses, times, end)));
    }
    chart.key =
        key(courses.iter().map(|course| joined([course.label.clone(), course.facts()], ": ")));
    chart.small_print.notes.extend(results.fit().map(|Thinning { from, to }| {
        format!(
            "Each game is fitted with time^-exponent, while its crowd thins from 1/{from} to 1/{to} of \
             its start. Thin lines show the mean fit, raised a little. ± is the 95% interval, from the spread between games."
        )
    }));
    chart
}

/// A name for each line. One line alone needs no sample.
fn key(names: impl ExactSizeIterator<Item = String>) -> Vec<KeyEntry> {
    match names.len() {
        1 => names.map(KeyEntry::note).collect(),
        _ => names.zip(Style::ALL).map(|(name, style)| KeyEntry::line(style.pen, name)).collect(),
    }
}

fn plot(heading: &str, measure: Measure, courses: &[Course], times: Scale, end: f64) -> Plot {
    let curves: Vec<_> = courses.iter().map(|course| course.points(measure, times, end)).collect();
    let values = curves.iter().flatten().map(|&(_, value)| value);
    let law = Measure::FITTED.iter().position(|&it| it == measure);
    let up = match (law, measure) {
        (Some(_), _) if times.is_log => Axis::of_numbers(Scale::log_over(values), ""),
        (Some(_), _) => Axis::of_numbers(Scale::linear(0.0, values.fold(0.0, f64::max)), ""),
        (None, Measure::Gini) => Axis::of_numbers(Scale::linear(0.0, 1.0), ""),
        (None, _) => Axis::of_shares(""),
    };
    let up = if measure == Measure::Energy { up.in_powers() } else { up };
    let mut plot = Lines::on(Axis::of_numbers(times, "game seconds"), up);
    for (curve, style) in curves.into_iter().zip(Style::ALL) {
        plot.lines.push(Line::new(
            style.pen,
            curve.into_iter().filter(|&(_, it)| up.scale.can_place(it)),
        ));
    }
    let law_of = |course: &Course| law.map(|law| course.group.history.laws[law]);
    plot.lines.extend(courses.iter().filter_map(|course| fitted_line(&law_of(course)?, end)));
    let exponent = |course: &Course| {
        let words = law_of(course).and_then(|law| law.in_words(course.group.tally.depends_on_seed));
        words.map(|words| format!("exponent {words}")).unwrap_or_default()
    };
    Plot {
        heading: heading.into(),
        form: Form::Lines(plot),
        key: key(courses.iter().map(exponent)),
    }
}

fn fitted_line(law: &PowerLaw, end: f64) -> Option<Line> {
    let [from, to] = law.ends()?;
    // In steps, since it is straight only on logarithmic axes.
    let along = |step| {
        let between = |a: f64, b: f64| a * (b / a).powf(f64::from(step) / 16.0);
        (between(from.0, to.0), between(from.1, to.1))
    };
    let points = (0..=16).map(along).filter(|&(time, _)| time <= end);
    Some(Line { is_raised: true, ..Line::new(Pen::solid(Ink::Text, 0.9), points) })
}

impl Course<'_> {
    /// When nearly all of its games are over.
    fn end(&self) -> f64 {
        let end = self.means.iter().find(|(_, means)| means[Measure::Over as usize] >= SHOWN);
        end.or(self.means.last()).map_or(0.0, |&(time, _)| time)
    }

    fn all_points(&self, measure: Measure) -> Vec<(f64, f64)> {
        self.means.iter().map(|&(time, means)| (time, means[measure as usize])).collect()
    }

    /// Up to `end`. If its games have all ended by then, it goes on flat.
    fn points(&self, measure: Measure, times: Scale, end: f64) -> Vec<(f64, f64)> {
        let mut points = self.all_points(measure);
        let has_ended = self
            .means
            .last()
            .is_some_and(|&(time, means)| time <= end && means[Measure::Over as usize] == 1.0);
        points.extend(points.last().filter(|_| has_ended).map(|&(_, last)| (end, last)));
        points.retain(|&(time, _)| time <= end && times.can_place(time));
        points
    }

    /// What was fitted or, if no fit was asked for, how long the games take.
    fn facts(&self) -> String {
        let history = &self.group.history;
        if let Some(fit) = history.inquiry.fit {
            let [bodies, _] = history.laws;
            let span = bodies.ends().map(|ends| ends.map(|(time, _)| short(time, 2)).join(" to "));
            return match span {
                Some(span) => format!(
                    "{} fitted over {fit}, from {span} s",
                    counted(bodies.exponent.count, "game")
                ),
                None => format!("no game can be fitted over {fit}"),
            };
        }
        let half_by = |measure: Measure, word| {
            let points = self.all_points(measure);
            let at_once = points.first().filter(|&&(_, share)| share >= 0.5).map(|_| 0.0);
            let time = at_once.or(Scale::linear(0.0, self.end()).crossing(&points, 0.5));
            time.map(|time| format!("half {word} by {} s", short(time, 2))).unwrap_or_default()
        };
        joined([half_by(Measure::Decided, "decided"), half_by(Measure::Over, "over")], ", ")
    }
}

/// The distribution of masses at one time.
pub fn masses(results: &Comparison) -> Chart {
    let time = results.groups.iter().filter_map(Group::masses_time).fold(0.0, f64::max);
    let how_to_read = "The bodies of all the games together; a game that has ended counts as it ended. Each step \
                       spans a doubling of mass.";
    let mut chart = Chart::new(&format!("The masses at {time} game seconds"), how_to_read, results);
    let groups = chart.limit(&results.groups, Style::ALL.len(), "combinations");
    let plot = |heading: &str, share: fn(&Bin) -> f64| {
        let line = |(group, style): (&Group, Style)| {
            Line::new(style.pen, group.history.masses.outline(share))
        };
        let lines: Vec<_> = groups.iter().zip(Style::ALL).map(line).collect();
        let points = || lines.iter().flat_map(|line| &line.points);
        let across = Axis::of_numbers(Scale::log_over(points().map(|&(mass, _)| mass)), "mass");
        let most = points().map(|&(_, share)| share).fold(0.0, f64::max);
        let up =
            Axis { scale: Scale::linear(0.0, (10.0 * most).ceil() / 10.0), ..Axis::of_shares("") };
        Plot {
            heading: heading.into(),
            ..Plot::of(Form::Lines(Lines { lines, ..Lines::on(across, up) }))
        }
    };
    let plots = [
        plot("Share of the bodies", |bin| bin.share_of_bodies),
        plot("Share of the mass", |bin| bin.share_of_mass),
    ];
    chart.add("", plots);
    chart.key = key(groups.iter().map(|group| results.label(group, &[])));
    chart
}
