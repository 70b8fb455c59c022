//! Line charts and bar charts on a canvas.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Pen, Shape},
    palette,
};

const LEFT: Vec2 = Vec2::new(0.0, 0.5);
const RIGHT: Vec2 = Vec2::new(1.0, 0.5);
const TOP: Vec2 = Vec2::new(0.5, 0.0);

pub struct Line<'a> {
    pub name: String,
    pub colour: Color,
    /// One for each of the chart's x values.
    pub values: &'a [f64],
}

pub struct Bar {
    pub name: String,
    pub colour: Color,
    /// Its share from 0 to 1, and the two ends of its interval; none until there is one.
    pub share: Option<[f64; 3]>,
}

/// Draws the ground, the title and the x axis's name. Returns the plot's rectangle.
fn frame(canvas: &mut Canvas, title: &str, across: &str, corner: Vec2, right_margin: f32) -> Rect {
    let plot = Rect { min: corner, max: canvas.size - Vec2::new(right_margin, 42.0) };
    canvas.span(Shape::Block, Vec2::ZERO, canvas.size, Pen::new(palette::PANEL, 0.0));
    canvas.label(title, Vec2::new(10.0, 6.0), Vec2::ZERO, palette::TEXT);
    canvas.label(across, Vec2::new(plot.center().x, plot.max.y + 20.0), TOP, palette::QUIET);
    plot
}

/// Round values from zero to the first that is at least `most`.
fn ticks(most: f64) -> Vec<f64> {
    let decade = 10_f64.powf((most / 4.0).log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|digit| digit * decade)
        .into_iter()
        .find(|step| 4.0 * step >= most)
        .unwrap_or(10.0 * decade);
    (0..=(most / step).ceil() as u32).map(|tick| f64::from(tick) * step).collect()
}

fn tick_label(value: f64) -> String {
    let (value, suffix) = match value {
        1e9.. => (value / 1e9, "G"),
        1e6.. => (value / 1e6, "M"),
        1e4.. => (value / 1e3, "k"),
        _ => (value, ""),
    };
    format!("{}{suffix}", value as f32)
}

/// Lines over `xs`, on axes that start at zero and reach at least `last_x`.
pub fn lines(
    canvas: &mut Canvas,
    [title, x_name]: [&str; 2],
    xs: &[f64],
    last_x: f64,
    lines: &[Line],
) {
    let plot = frame(canvas, title, x_name, Vec2::new(48.0, 36.0), 66.0);
    let highest = lines.iter().flat_map(|line| line.values).copied().fold(1.0, f64::max);
    let (across, up) = (ticks(last_x.max(1.0)), ticks(highest));
    let most = Vec2::new(across[across.len() - 1] as f32, up[up.len() - 1] as f32);
    let pixel = |x: f64, y: f64| {
        Vec2::new(plot.min.x, plot.max.y) + Vec2::new(x as f32, -y as f32) / most * plot.size()
    };
    for &x in &across {
        canvas.label(tick_label(x), pixel(x, 0.0) + Vec2::Y * 3.0, TOP, palette::QUIET);
    }
    for &y in &up {
        let start = pixel(0.0, y);
        canvas.span(Shape::Line, start, start.with_x(plot.max.x), Pen::new(palette::EDGE, 1.0));
        canvas.label(tick_label(y), start - Vec2::X * 6.0, RIGHT, palette::QUIET);
    }

    let mut ends = Vec::new();
    for line in lines {
        let points: Vec<_> = xs.iter().zip(line.values).map(|(&x, &y)| pixel(x, y)).collect();
        for step in points.windows(2) {
            canvas.span(Shape::Line, step[0], step[1], Pen::new(line.colour, 2.0));
        }
        ends.extend(points.last().map(|&end| (end, line)));
    }
    // Each line is named at its end, with the names pushed apart from the bottom up.
    ends.sort_by(|a, b| b.0.y.total_cmp(&a.0.y));
    let mut floor = f32::INFINITY;
    for (end, line) in ends {
        floor = end.y.min(floor - 14.0).min(plot.max.y - 5.0);
        canvas.label(&line.name, Vec2::new(end.x + 6.0, floor), LEFT, line.colour);
    }
}

/// Shares with their intervals, a bar each, whose names get `name_width` pixels.
pub fn bars(canvas: &mut Canvas, [title, x_name]: [&str; 2], name_width: f32, bars: &[Bar]) {
    let plot = frame(canvas, title, x_name, Vec2::new(name_width, 30.0), 104.0);
    let x_of = |share: f64| plot.min.x + share as f32 * plot.width();
    for share in [0.0, 0.5, 1.0] {
        let foot = Vec2::new(x_of(share), plot.max.y);
        canvas.span(Shape::Line, foot, foot.with_y(plot.min.y), Pen::new(palette::EDGE, 1.0));
        canvas.label(format!("{}%", 100.0 * share), foot + Vec2::Y * 3.0, TOP, palette::QUIET);
    }
    let pitch = plot.height() / bars.len() as f32;
    let half = (0.34 * pitch).min(10.0);
    for (place, bar) in bars.iter().enumerate() {
        let y = plot.min.y + (place as f32 + 0.5) * pitch;
        canvas.label(&bar.name, Vec2::new(plot.min.x - 6.0, y), RIGHT, bar.colour);
        let Some(shares) = bar.share else {
            continue;
        };
        let [end, low, high] = shares.map(|share| Vec2::new(x_of(share), y));
        let fill = Pen::new(bar.colour.with_alpha(0.4), 0.0);
        canvas.span(Shape::Block, Vec2::new(plot.min.x, y - half), end + Vec2::Y * half, fill);
        let whisker = Vec2::Y * 0.6 * half;
        for (from, to) in
            [(low, high), (low - whisker, low + whisker), (high - whisker, high + whisker)]
        {
            canvas.span(Shape::Line, from, to, Pen::new(Color::WHITE, 1.5));
        }
        let [value, low, high] = shares.map(|share| 100.0 * share);
        let figure = format!("{value:.0}% ({low:.0}–{high:.0})");
        canvas.label(figure, Vec2::new(plot.max.x + 6.0, y), LEFT, palette::TEXT);
    }
}
