//! Where each part of a chart goes: on a page that is as tall as it needs, or in a given room on a screen.

pub(super) mod grid;
pub(super) mod lines;
pub(super) mod rows;
#[cfg(feature = "gui")]
mod screen;
pub(crate) mod sheet;

use bevy::math::dvec2;

use self::sheet::{Anchor, Font, Ink, Pen, Sheet};
use super::{Chart, Form, Plot, Section, Shades, SmallPrint};

/// The width of a page, without its margins.
pub const WIDTH: f64 = 720.0;
const GAP: f64 = 24.0;

/// The top of a page.
pub(super) fn headed(title: &str, subtitle: &str) -> Sheet {
    let mut page = Sheet::new(WIDTH);
    page.paragraph(Font { size: 19.0, ..Font::HEADING }, title);
    page.size.y += 3.0;
    page.paragraph(Font { size: 13.0, ..Font::NOTE }, subtitle);
    page.size.y += 12.0;
    page
}

impl Chart {
    pub(super) fn on_page(&self) -> Sheet {
        let SmallPrint { how_to_read, shades, notes, sources, left_out } = &self.small_print;
        let mut page = headed(&self.title, how_to_read);
        for Section { heading, plots } in &self.sections {
            page.paragraph(Font::HEADING, heading);
            let width = (WIDTH + GAP) / plots.len() as f64 - GAP;
            page.add_row(GAP, plots.iter().map(|plot| plot.on_page(width)));
            page.size.y += 14.0;
        }
        page.key(&self.key);
        shades.iter().for_each(|shades| page.add(shades.strip()));
        page.size.y += 8.0;
        let left_out = left_out.as_ref().map(|part| format!("Note: {part}."));
        left_out
            .iter()
            .chain(notes)
            .chain(sources)
            .for_each(|note| page.paragraph(Font::NOTE, note));
        page
    }
}

impl Plot {
    fn on_page(&self, width: f64) -> Sheet {
        let mut sheet = Sheet::new(width);
        sheet.paragraph(Font::HEADING, &self.heading);
        sheet.size.y += 4.0;
        sheet.add(self.form.lay_out(width, None));
        sheet.size.y += 4.0;
        sheet.key(&self.key);
        sheet
    }
}

impl Form {
    /// Within `height` on a screen, or with none on a page.
    fn lay_out(&self, width: f64, height: Option<f64>) -> Sheet {
        match self {
            Self::Rows(rows) => rows.lay_out(width, height),
            Self::Lines(lines) => lines.lay_out(width, height),
            Self::Grid(grid) => grid.lay_out(width, height),
        }
    }
}

impl Shades {
    fn strip(&self) -> Sheet {
        const STEPS: u32 = 50;
        const LENGTH: f64 = 300.0;
        let mut sheet = Sheet { size: dvec2(WIDTH, 34.0), ..Sheet::default() };
        let left = Font::LABEL.width(self.title) + 14.0;
        sheet.text(dvec2(0.0, 7.0), Anchor::Start, Font::LABEL, self.title);
        for depth in (0..STEPS).map(|step| f64::from(step) / f64::from(STEPS)) {
            // Each rectangle extends to the strip's end, under the later ones, so that no seam shows.
            let (corner, size) =
                (dvec2(left + depth * LENGTH, 0.0), dvec2((1.0 - depth) * LENGTH, 14.0));
            sheet.fill(Ink::Shade(depth), corner, size);
        }
        sheet.frame(Pen::AXIS, dvec2(left, 0.0), dvec2(LENGTH, 14.0));
        for (depth, label) in &self.ticks {
            let x = left + depth * LENGTH;
            sheet.line(Pen::AXIS, [dvec2(x, 14.0), dvec2(x, 18.0)]);
            sheet.text(dvec2(x, 27.0), Anchor::Middle, Font::NOTE, label);
        }
        sheet
    }
}

/// The width of the widest of `labels`.
fn widest<'a>(font: Font, labels: impl IntoIterator<Item = &'a String>) -> f64 {
    labels.into_iter().map(|label| font.width(label)).fold(0.0, f64::max)
}
