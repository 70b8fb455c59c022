//! The SVG plot: the giants' win rate, with its interval, against what was varied.

use std::error::Error;

use plotters::prelude::*;

use super::output::varied;
use crate::eater::{Rule, files::merge::Group, summary::Rate};

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];
const FONT: &str = "sans-serif";
const WIDTH: u32 = 720;
const CHART_HEIGHT: u32 = 440;
const LEGEND_ROW: u32 = 24;

/// The rule with the most values goes across, and each setting of the others is a line.
struct Layout {
    across: Rule,
    /// Its values, in order, evenly spaced since people list them in ratios as often as in steps.
    ticks: Vec<String>,
    lines: Vec<(String, Vec<(f64, Rate)>)>,
}

impl Layout {
    fn new(groups: &[Group]) -> Self {
        let values = |rule: Rule| {
            let mut values: Vec<_> = groups.iter().map(|group| group.rules.get(rule)).collect();
            values.sort_by_key(|value| (value.parse().ok().map(f64::to_bits), value.clone()));
            values.dedup();
            values
        };
        let varied = varied(groups);
        let across =
            varied.iter().rev().copied().max_by_key(|&rule| (rule.is_number(), values(rule).len()));
        let across = across.unwrap_or(Rule::Dots);
        let mut layout = Self { across, ticks: values(across), lines: Vec::new() };
        for Group { rules, scene, tally, .. } in groups {
            let others = varied.iter().filter(|&&rule| rule != across);
            let mut label: Vec<_> =
                others.map(|&rule| format!("{} {}", rule.flag(), rules.get(rule))).collect();
            label.extend((!scene.is_empty()).then(|| scene.replace(char::is_control, " ")));
            let label = label.join(", ");
            let place =
                layout.ticks.iter().position(|tick| *tick == rules.get(across)).unwrap_or(0);
            let point = (place as f64, tally.rate(tally.giant_wins()));
            match layout.lines.iter_mut().find(|(name, _)| *name == label) {
                Some((_, points)) => points.push(point),
                None => layout.lines.push((label, vec![point])),
            }
        }
        layout
    }
}

pub(super) fn svg(groups: &[Group]) -> Result<String, Box<dyn Error>> {
    let Layout { across, ticks, lines } = Layout::new(groups);
    let mut svg = String::new();
    {
        // The legend goes below the chart, where it can cover no point.
        let legend_rows = lines.iter().filter(|(label, _)| !label.is_empty()).count() as u32;
        let height = CHART_HEIGHT + legend_rows * LEGEND_ROW;
        let page = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
        page.fill(&WHITE)?;
        let (above, legend) = page.split_vertically(CHART_HEIGHT - LEGEND_ROW / 2);
        let mut next_row = (90, LEGEND_ROW as i32 / 2);
        let mut chart = ChartBuilder::on(&above)
            .caption("How often a giant wins, with 95% intervals", (FONT, 22))
            .margin(16)
            .x_label_area_size(48)
            .y_label_area_size(64)
            .build_cartesian_2d(-0.4..ticks.len().max(1) as f64 - 0.6, 0.0..1.03)?;
        let tick_label = |place: &f64| {
            let is_whole = (place - place.round()).abs() < 1e-6;
            ticks.get(place.round() as usize).filter(|_| is_whole).cloned().unwrap_or_default()
        };
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .set_tick_mark_size(LabelAreaPosition::Bottom, 0)
            .x_labels(ticks.len().clamp(3, 16) + 1)
            .x_label_formatter(&tick_label)
            .y_label_formatter(&|rate| format!("{:.0}%", 100.0 * rate))
            .x_desc(across.flag())
            .y_desc("games won by a giant")
            .label_style((FONT, 16))
            .draw()?;

        for (number, (label, points)) in lines.iter().enumerate() {
            let colour = COLOURS[number % COLOURS.len()];
            // Lines differ by their markers too, so the legend does not rest on colour.
            let corners: &[(i32, i32)] = match number % 3 {
                0 => &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
                1 => &[(0, -6), (6, 5), (-6, 5)],
                _ => &[(0, -6), (6, 0), (0, 6), (-6, 0)],
            };
            let marker = || Polygon::new(corners, colour.filled());
            let bars = points.iter().map(|&(x, rate)| {
                ErrorBar::new_vertical(x, rate.low, rate.value, rate.high, colour, 8)
            });
            chart.draw_series(bars)?;
            chart.draw_series(
                points.iter().map(|&(x, rate)| EmptyElement::at((x, rate.value)) + marker()),
            )?;
            chart.draw_series(LineSeries::new(
                points.iter().map(|&(x, rate)| (x, rate.value)),
                colour.stroke_width(2),
            ))?;
            if !label.is_empty() {
                let text = Text::new(label.clone(), (14, -6), (FONT, 16));
                legend.draw(&(EmptyElement::at(next_row) + marker() + text))?;
                next_row.1 += LEGEND_ROW as i32;
            }
        }
        page.present()?;
    }
    Ok(svg)
}
