//! Lists and lines that follow a game as it is played.

use bevy::{math::DVec2, prelude::*};

use super::{Canvas, LEFT, MIDDLE, Pen, RIGHT, Shape, fitted, label_width};
use crate::gui::kit::palette;

const MARGIN: f32 = 10.0;
/// The height of a line of labels.
const LINE: f32 = 18.0;

pub struct Line {
    pub name: String,
    pub colour: Color,
    pub points: Vec<DVec2>,
}

/// A name and a figure, on a bar of a length from 0 to 1.
pub struct Entry {
    pub name: String,
    pub figure: String,
    pub colour: Color,
    pub length: f64,
    /// Whether it is marked with an arrow instead of a ball.
    pub is_rising: bool,
}

/// Draws the background and the title, and returns the remaining area.
pub fn frame(canvas: &mut Canvas, title: &str) -> Rect {
    canvas.plate(Rect { min: Vec2::ZERO, max: canvas.size }, 10.0, palette::PANEL);
    let title = fitted(title, canvas.size.x - 2.0 * MARGIN);
    canvas.label(title, Vec2::new(MARGIN, 13.0), LEFT, palette::QUIET);
    Rect { min: Vec2::new(MARGIN, 24.0), max: canvas.size - Vec2::new(MARGIN, 4.0) }
}

/// The height of a row, and how many of them fit, in a list of at most `most`.
pub fn list_rows(room: Rect, most: usize) -> (f32, usize) {
    let rows = ((room.height() / 17.0) as usize).min(most);
    ((room.height() / rows.max(1) as f32).min(28.0), rows)
}

/// Draws `entry` across `room`, in the row of that `height` that is `place` rows down.
pub fn entry(canvas: &mut Canvas, room: Rect, height: f32, place: f32, entry: &Entry) {
    let start = room.min + Vec2::Y * height * (place + 0.5);
    let half = Vec2::Y * (0.5 * height - 1.5);
    let end = start + Vec2::X * room.width() * entry.length as f32;
    canvas.plate(Rect { min: start - half, max: end + half }, 4.0, entry.colour.with_alpha(0.09));
    let shape = if entry.is_rising { Shape::Triangle } else { Shape::Ball };
    canvas.circle(shape, start + Vec2::X * 9.0, 5.0, Pen::fill(entry.colour));
    let name = fitted(&entry.name, room.width() - label_width(&entry.figure) - 26.0);
    canvas.label(name, start + Vec2::X * 19.0, LEFT, entry.colour);
    canvas.label(&entry.figure, start.with_x(room.max.x - 3.0), RIGHT, palette::TEXT);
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

/// Draws ticks at places from 0 to 1. Returns the mapping from such places to pixels.
fn axes(
    canvas: &mut Canvas,
    room: Rect,
    across: &[(f64, String)],
    up: &[(f64, String)],
) -> impl Fn(f64, f64) -> Vec2 + use<> {
    let plot =
        Rect { min: room.min + Vec2::new(38.0, 10.0), max: room.max - Vec2::Y * (LINE + 4.0) };
    let pixel = move |x: f64, y: f64| plot.min + Vec2::new(x as f32, 1.0 - y as f32) * plot.size();
    let mut taken = f32::NEG_INFINITY;
    for (x, label) in across {
        let (at, half) = (pixel(*x, 0.0), label_width(label) / 2.0 + 3.0);
        if at.x - half > taken {
            canvas.label(label, at + Vec2::Y * 13.0, MIDDLE, palette::QUIET);
            taken = at.x + half;
        }
    }
    for (y, label) in up {
        canvas.span(Shape::Line, pixel(0.0, *y), pixel(1.0, *y), Pen::new(palette::EDGE, 1.0));
        canvas.label(label, pixel(0.0, *y) - Vec2::X * 6.0, RIGHT, palette::QUIET);
    }
    pixel
}

/// Lines on axes that start at zero and reach at least `last_x`.
pub fn lines(canvas: &mut Canvas, title: &str, last_x: f64, lines: &[Line]) {
    let mut room = frame(canvas, title);
    room.max.x -= 66.0;
    let highest =
        lines.iter().flat_map(|line| &line.points).map(|point| point.y).fold(1.0, f64::max);
    let [(widest, across), (highest, up)] = [last_x.max(1.0), highest].map(|most| {
        let ticks = ticks(most);
        let end = ticks[ticks.len() - 1];
        (end, ticks.iter().map(|&tick| (tick / end, tick_label(tick))).collect::<Vec<_>>())
    });
    let pixel = axes(canvas, room, &across, &up);

    let mut ends = Vec::new();
    for line in lines {
        let points: Vec<_> =
            line.points.iter().map(|at| pixel(at.x / widest, at.y / highest)).collect();
        for step in points.windows(2) {
            canvas.span(Shape::Line, step[0], step[1], Pen::new(line.colour, 2.0));
        }
        ends.extend(points.last().map(|&end| (end, line)));
    }
    // Each line is named at its end, with the names pushed apart from the bottom up.
    ends.sort_by(|a, b| b.0.y.total_cmp(&a.0.y));
    let mut floor = pixel(0.0, 0.0).y + 9.0;
    for (end, line) in ends {
        floor = end.y.min(floor - 14.0);
        canvas.label(&line.name, Vec2::new(end.x + 6.0, floor), LEFT, line.colour);
    }
}

/// Whether a canvas is in view, and high enough for a chart.
pub fn fits(canvas: &Canvas) -> bool {
    canvas.size.x > 0.0 && canvas.size.y >= 76.0
}
