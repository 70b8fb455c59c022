//! Shaded cells, each perhaps with a figure on it.

use bevy::math::{DVec2, UVec2, dvec2};

use super::{
    sheet::{Anchor, Font, Ink, LINE, Pen, Sheet},
    widest,
};

/// On a page, a row is this high unless there are many.
const ROW: f64 = 52.0;
const MOST_HEIGHT: f64 = 420.0;

/// Its places are counted in cells, from the bottom left.
#[derive(Debug, PartialEq)]
pub struct Grid {
    /// Across, and up.
    pub sides: [Side; 2],
    /// Its height over its width, if it is a map.
    pub aspect: Option<f64>,
    pub cells: Vec<Cell>,
    /// Heavy lines.
    pub borders: Vec<[DVec2; 2]>,
}

#[derive(Debug, PartialEq)]
pub struct Side {
    pub cells: u32,
    pub title: &'static str,
    pub labels: Vec<(f64, String)>,
}

#[derive(Debug, PartialEq)]
pub struct Cell {
    pub place: UVec2,
    /// From 0 to 1. With none, the cell is blank.
    pub depth: Option<f64>,
    /// The first of these that fits is shown.
    pub figures: Vec<String>,
}

impl Grid {
    pub(super) fn lay_out(&self, width: f64, room: Option<f64>) -> Sheet {
        let [across, up] = &self.sides;
        let font = if room.is_some() || self.aspect.is_some() { Font::NOTE } else { Font::LABEL };
        let has_titles = !across.title.is_empty();
        let has_upright_title = has_titles && room.is_none();
        let widest =
            self.sides.each_ref().map(|side| widest(font, side.labels.iter().map(|(_, it)| it)));
        let corner = dvec2(widest[1] + if has_upright_title { 32.0 } else { 7.0 }, 5.0);
        let foot = 3.0 + LINE + if has_titles { LINE } else { 0.0 };
        let most =
            dvec2(width - corner.x, room.map_or(f64::INFINITY, |room| room - corner.y - foot));
        let counts = dvec2(across.cells.into(), up.cells.into());
        let size = match self.aspect {
            Some(aspect) => dvec2(1.0, aspect) * (most / dvec2(1.0, aspect)).min_element(),
            None => most.min(dvec2(width, (ROW * counts.y).min(MOST_HEIGHT))),
        };
        let (cell, bottom) = (size / counts, corner.y + size.y);
        let at = |place: DVec2| dvec2(corner.x + place.x * cell.x, bottom - place.y * cell.y);

        let mut sheet = Sheet { size: dvec2(width, bottom + foot), ..Sheet::default() };
        for Cell { place, depth, figures } in &self.cells {
            let top_left = at(place.as_dvec2() + DVec2::Y);
            depth.inspect(|&depth| sheet.fill(Ink::Shade(depth), top_left, cell));
            let ink = depth.map_or(Ink::Text, Ink::OnShade);
            let mut ways = figures
                .iter()
                .flat_map(|figure| [13.0, 11.0].map(|size| (figure, Font { size, ink, ..font })));
            let fits = |&(figure, font): &(&String, Font)| {
                cell.cmpge(dvec2(font.width(figure) + 1.0, font.size)).all()
            };
            if let Some((figure, font)) = ways.find(fits) {
                sheet.text(top_left + cell / 2.0, Anchor::Middle, font, figure);
            }
        }
        sheet.frame(Pen::AXIS, corner, size);
        self.borders.iter().for_each(|ends| sheet.line(Pen::solid(Ink::Text, 2.5), ends.map(at)));

        // Where there is a label to each cell and they would touch, some are skipped.
        let labelled = dvec2(across.labels.len() as f64, up.labels.len() as f64);
        let every = (dvec2(widest[0] + 10.0, 13.0) * labelled / size).ceil().max(DVec2::ONE);
        for (place, label) in across.labels.iter().step_by(every.x as usize) {
            let x = at(dvec2(*place, 0.0)).x.min(corner.x + size.x - font.width(label) / 2.0);
            sheet.text(dvec2(x, bottom + 11.0), Anchor::Middle, font, label);
        }
        for (place, label) in up.labels.iter().step_by(every.y as usize) {
            sheet.text(at(dvec2(0.0, *place)) - dvec2(6.0, 0.0), Anchor::End, font, label);
        }
        let (middle, last_line) = (corner + size / 2.0, sheet.size.y - LINE / 2.0);
        if has_upright_title {
            sheet.text(middle.with_y(last_line), Anchor::Middle, font, across.title);
            sheet.text(middle.with_x(8.0), Anchor::Upright, font, up.title);
        } else if has_titles {
            let both = format!("{} across, {} up", across.title, up.title);
            sheet.text(middle.with_y(last_line), Anchor::Middle, font, &both);
        }
        sheet
    }
}
