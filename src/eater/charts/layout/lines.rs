//! Lines and points between a pair of axes.

use bevy::math::dvec2;

use super::{
    sheet::{Anchor, Font, LINE, Pen, Sheet, Style},
    widest,
};
use crate::eater::{
    analysis::{
        scale::{Scale, short},
        tally::Rate,
    },
    charts::words::percent,
};

/// How far the ends of the scales keep from the axes, so that no marker or label sits on one.
const INSET: [f64; 2] = [12.0, 6.0];
/// How far above its place a raised line is drawn.
const LIFT: f64 = 7.0;
/// With more points than this, markers would hide the lines.
const MOST_MARKERS: usize = 150;
/// A lower plot has no room for its axis's title.
const LEAST_TITLED_HEIGHT: f64 = 80.0;

#[derive(Debug, PartialEq)]
pub struct Lines {
    pub across: Axis,
    pub up: Axis,
    pub lines: Vec<Line>,
    pub points: Vec<Point>,
}

#[derive(Debug, PartialEq)]
pub struct Line {
    pub pen: Pen,
    pub points: Vec<(f64, f64)>,
    /// Whether it is drawn a little above its place, so that the line under it can be seen.
    pub is_raised: bool,
}

/// A rate, with its interval.
#[derive(Debug, PartialEq)]
pub struct Point {
    pub across: f64,
    pub rate: Rate,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub scale: Scale,
    pub title: &'static str,
    pub spelling: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    Digits,
    Percent,
    /// As in 2e7, from ten thousand up.
    Powers,
}

impl Line {
    pub fn new(pen: Pen, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self { pen, points: Vec::from_iter(points), is_raised: false }
    }
}

impl Axis {
    pub fn of_numbers(scale: Scale, title: &'static str) -> Self {
        Self { scale, title, spelling: Spelling::Digits }
    }

    pub fn of_shares(title: &'static str) -> Self {
        Self { scale: Scale::linear(0.0, 1.0), title, spelling: Spelling::Percent }
    }

    pub fn in_powers(self) -> Self {
        Self { spelling: Spelling::Powers, ..self }
    }

    /// As many ticks as fit side by side in `width`, with their labels.
    pub(super) fn ticks_across(self, font: Font, width: f64) -> Vec<(f64, String)> {
        let widest = widest(font, self.ticks(12).iter().map(|(_, label)| label));
        self.ticks(((width / (widest + 10.0)) as usize).min(13))
    }

    fn ticks(self, most: usize) -> Vec<(f64, String)> {
        let label = |value: f64| match self.spelling {
            Spelling::Percent => percent(value),
            Spelling::Powers if value >= 1e4 => format!("{value:e}"),
            Spelling::Powers | Spelling::Digits => short(value, 9),
        };
        self.scale.ticks(most).into_iter().map(|tick| (tick, label(tick))).collect()
    }
}

impl Lines {
    /// With nothing on it yet.
    pub fn on(across: Axis, up: Axis) -> Self {
        Self { across, up, lines: Vec::new(), points: Vec::new() }
    }

    pub(super) fn lay_out(&self, width: f64, room: Option<f64>) -> Sheet {
        let Self { across, up, lines, points } = self;
        let height = room.unwrap_or(90.0 + 0.4 * width);
        let font = if room.is_some() { Font::NOTE } else { Font::LABEL };
        let has_title = height >= LEAST_TITLED_HEIGHT;
        let has_upright_title = room.is_none() && !up.title.is_empty();
        let bottom = height - 4.0 - LINE - if has_title { LINE } else { 0.0 };
        let ups = up.ticks(((bottom / 24.0) as usize).min(6));
        let left = widest(font, ups.iter().map(|(_, label)| label))
            + if has_upright_title { 30.0 } else { 6.0 };
        let origin = dvec2(left + INSET[0], bottom - INSET[1]);
        let span = dvec2(width - left - 2.0 * INSET[0], 2.0 * INSET[1] - bottom);
        let at = |(x, y)| origin + span * dvec2(across.scale.place(x), up.scale.place(y));

        let mut sheet = Sheet { size: dvec2(width, height), ..Sheet::default() };
        for (tick, label) in ups {
            let y = at((across.scale.value(0.0), tick)).y;
            sheet.line(Pen::GRID, [dvec2(left, y), dvec2(width, y)]);
            sheet.text(dvec2(left - 5.0, y), Anchor::End, font, &label);
        }
        for (tick, label) in across.ticks_across(font, span.x) {
            let x = at((tick, up.scale.value(0.0))).x;
            sheet.line(Pen::AXIS, [dvec2(x, bottom), dvec2(x, bottom + 4.0)]);
            sheet.text(dvec2(x, bottom + 13.0), Anchor::Middle, font, &label);
        }
        sheet.line(Pen::AXIS, [dvec2(left, 0.0), dvec2(left, bottom), dvec2(width, bottom)]);
        if has_title {
            let kind = if across.scale.is_log && room.is_none() { " (logarithmic)" } else { "" };
            let place = dvec2(left.midpoint(width), height - LINE / 2.0);
            sheet.text(place, Anchor::Middle, font, &format!("{}{kind}", across.title));
        }
        if has_upright_title {
            sheet.text(dvec2(8.0, bottom / 2.0), Anchor::Upright, font, up.title);
        }
        for Line { pen, points, is_raised } in lines {
            let lift = dvec2(0.0, if *is_raised { LIFT } else { 0.0 });
            sheet.line(*pen, points.iter().map(|&point| at(point) - lift));
        }
        for &Point { across: x, rate, style } in points {
            rate.interval
                .inspect(|&[low, high]| sheet.interval(style.pen.ink, at((x, low)), at((x, high))));
            if let Some(value) = rate.value.filter(|_| points.len() <= MOST_MARKERS) {
                sheet.marker(style, at((x, value)));
            }
        }
        sheet
    }
}
