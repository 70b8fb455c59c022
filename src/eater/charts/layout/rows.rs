//! A row for each rate. Categories have no order, so no line joins them.

use bevy::math::dvec2;

use super::{
    lines::Axis,
    sheet::{Anchor, Font, Ink, LINE, Mark, Pen, Sheet, Style},
    widest,
};
use crate::eater::{Team, analysis::tally::Rate, charts::words};

/// The width kept at the right for a rate and its interval.
const FIGURES_WIDTH: f64 = 132.0;
const MOST_NAMES_WIDTH: f64 = 340.0;
/// If the names would leave less than this for the tracks, each goes above its track.
const LEAST_TRACK: f64 = 100.0;
const AXIS_HEIGHT: f64 = 40.0;
/// The room above and below each row, if it can be spared.
const PADDING: f64 = 6.0;

#[derive(Debug, PartialEq)]
pub struct Rows {
    pub axis: &'static str,
    pub rows: Vec<Row>,
}

#[derive(Debug, PartialEq)]
pub struct Row {
    pub name: String,
    pub rate: Rate,
    pub symbol: Symbol,
    pub fair_share: Option<f64>,
    /// A line under it.
    pub remark: String,
    /// Where not all rows fit, the least important are left out.
    pub importance: u64,
}

#[derive(Debug, PartialEq)]
pub enum Symbol {
    Point,
    Bar(Team),
}

/// Where the parts of every row lie, across a sheet.
#[derive(Clone, Copy)]
struct Columns {
    width: f64,
    /// None if the names go above the tracks.
    names: Option<f64>,
    track: [f64; 2],
}

impl Rows {
    pub(super) fn lay_out(&self, width: f64, height: Option<f64>) -> Sheet {
        let (columns, room) = (self.columns(width), height.unwrap_or(f64::INFINITY));
        let mut shown: Vec<_> =
            self.rows.iter().map(|row| (row, row.draw(columns, 0.0).size.y)).collect();
        let needed = |shown: &[(&Row, f64)]| {
            let note = if shown.len() < self.rows.len() { LINE } else { 0.0 };
            note + shown.iter().map(|(_, height)| height).sum::<f64>()
        };
        while needed(&shown) > room && shown.len() > 1 {
            let least = (0..shown.len()).min_by_key(|&place| shown[place].0.importance);
            shown.remove(least.unwrap_or_default());
        }
        let (spare, edges) = (room - needed(&shown), 2.0 * shown.len() as f64);
        let mut sheet = Sheet::new(width);
        shown
            .iter()
            .for_each(|(row, _)| sheet.add(row.draw(columns, (spare / edges).clamp(0.0, PADDING))));
        if shown.len() < self.rows.len() {
            let more = words::counted((self.rows.len() - shown.len()) as u64, "more row");
            sheet.paragraph(Font::NOTE, &format!("Save figure has {more}."));
        } else if spare - edges * PADDING >= AXIS_HEIGHT {
            sheet.add(self.axis(columns));
        }
        sheet
    }

    #[cfg(feature = "gui")]
    pub(super) fn least_height(&self, width: f64) -> f64 {
        self.rows.iter().map(|row| row.draw(self.columns(width), 0.0).size.y).sum()
    }

    fn columns(&self, width: f64) -> Columns {
        let names = (widest(Font::LABEL, self.rows.iter().map(|row| &row.name)) + 1.0)
            .min(MOST_NAMES_WIDTH);
        match [names + 10.0, width - FIGURES_WIDTH - 8.0] {
            [left, right] if right - left < LEAST_TRACK => {
                Columns { width, names: None, track: [4.0, width - 12.0] }
            }
            track => Columns { width, names: Some(names), track },
        }
    }

    fn axis(&self, columns: Columns) -> Sheet {
        let ([left, right], top) = (columns.track, 2.0);
        let mut sheet = Sheet { size: dvec2(columns.width, AXIS_HEIGHT), ..Sheet::default() };
        for (tick, label) in Axis::of_shares("").ticks_across(Font::NOTE, right - left) {
            sheet.line(Pen::AXIS, [dvec2(columns.x(tick), top), dvec2(columns.x(tick), top + 4.0)]);
            sheet.text(dvec2(columns.x(tick), top + 13.0), Anchor::Middle, Font::NOTE, &label);
        }
        sheet.line(Pen::AXIS, [dvec2(left, top), dvec2(right, top)]);
        sheet.text(dvec2(columns.x(0.5), top + 29.0), Anchor::Middle, Font::NOTE, self.axis);
        sheet
    }
}

impl Columns {
    fn x(self, share: f64) -> f64 {
        self.track[0] + share * (self.track[1] - self.track[0])
    }
}

impl Row {
    fn draw(&self, columns: Columns, padding: f64) -> Sheet {
        let Columns { width, names, track: [left, right] } = columns;
        let mut sheet = Sheet::new(width);
        let lines = Font::LABEL.wrap(&self.name, names.unwrap_or(width - FIGURES_WIDTH));
        let (x, anchor) = names.map_or((0.0, Anchor::Start), |names| (names, Anchor::End));
        for (line, number) in lines.iter().zip(0..) {
            sheet.text(
                dvec2(x, padding + (f64::from(number) + 0.5) * LINE),
                anchor,
                Font::LABEL,
                line,
            );
        }
        sheet.size.y = padding + lines.len() as f64 * LINE;
        let beside_name = padding.midpoint(sheet.size.y);
        sheet.text(dvec2(width, beside_name), Anchor::End, Font::LABEL, &words::rate(self.rate));

        let (middle, thickness) = match names {
            Some(_) => (beside_name, 12.0 + padding),
            None => (sheet.size.y + 5.0, 8.0),
        };
        sheet.size.y = sheet.size.y.max(middle + 5.0);
        let (corner, at) =
            (dvec2(left, middle - thickness / 2.0), |share| dvec2(columns.x(share), middle));
        sheet.fill(Ink::Track, corner, dvec2(right - left, thickness));
        if let Some(share) = self.fair_share {
            sheet.line(Pen::GUIDE, [-0.5, 0.5].map(|way| at(share) + dvec2(0.0, way * thickness)));
        }
        if let (Symbol::Bar(team), Some(value)) = (&self.symbol, self.rate.value) {
            let size = dvec2(columns.x(value) - left, thickness);
            sheet.marks.push((corner, Mark::Bar { team: team.clone(), size }));
        }
        self.rate.interval.inspect(|&[low, high]| sheet.interval(Ink::Text, at(low), at(high)));
        if let (Symbol::Point, Some(value)) = (&self.symbol, self.rate.value) {
            sheet.marker(Style::ALL[0], at(value));
        }

        let font = Font { ink: Ink::Series(0), ..Font::NOTE };
        let indent =
            if names.is_some() && font.width(&self.remark) < width - left { left } else { 0.0 };
        let mut remark = Sheet::new(width - indent);
        remark.paragraph(font, &self.remark);
        sheet.size.y += padding / 2.0;
        sheet.add_row(0.0, [Sheet::new(indent), remark]);
        sheet.size.y += padding / 2.0;
        sheet
    }
}
