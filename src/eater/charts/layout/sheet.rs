//! The few marks that every chart is drawn with. Lengths are in pixels, and y is down.

use bevy::math::{DVec2, dvec2};

use crate::eater::Team;

/// The height of a line of labels.
pub const LINE: f64 = 16.0;

/// Marks on a rectangle, which grows downwards as things are added below.
#[derive(Default)]
pub struct Sheet {
    pub size: DVec2,
    /// From the back to the front, each with the origin of its points.
    pub marks: Vec<(DVec2, Mark)>,
}

pub enum Mark {
    /// The origin is halfway up its digits.
    Text {
        words: String,
        font: Font,
        anchor: Anchor,
    },
    Line {
        pen: Pen,
        points: Vec<DVec2>,
    },
    Fill {
        ink: Ink,
        size: DVec2,
    },
    /// A rectangle in a team's colour.
    Bar {
        team: Team,
        size: DVec2,
    },
    Marker(Style),
}

/// What a colour is for. Each painter has its own colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Text,
    Soft,
    Grid,
    /// Behind a bar or a point, from none of the games to all.
    Track,
    /// The colour of that one of [`Style::ALL`].
    Series(usize),
    /// A depth from 0 to 1.
    Shade(f64),
    /// Whatever can be read on that shade.
    OnShade(f64),
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f64,
    pub ink: Ink,
    pub is_bold: bool,
}

/// Which part of a text is at its origin.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
    /// The middle of a text that reads upwards. Only a page has these.
    Upright,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub ink: Ink,
    pub width: f64,
    /// The lengths of dashes and gaps in turn; empty for a whole line.
    pub dashes: &'static [f64],
}

/// How one of several series is drawn. In print, any two differ in dashes and marker as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub pen: Pen,
    pub corners: &'static [(f64, f64)],
    pub is_hollow: bool,
}

/// Words under a plot, perhaps beside a sample of the line that they name.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyEntry {
    pen: Option<Pen>,
    marker: Option<Style>,
    words: String,
}

impl Font {
    pub const LABEL: Self = Self { size: 13.0, ink: Ink::Text, is_bold: false };
    pub const HEADING: Self = Self { size: 14.0, is_bold: true, ..Self::LABEL };
    pub const NOTE: Self = Self { size: 12.0, ink: Ink::Soft, is_bold: false };

    /// A little over the width of `text` in the usual sans-serif fonts. SVG cannot measure it.
    pub fn width(self, text: &str) -> f64 {
        let ems = text.chars().map(|letter| match letter {
            ' ' | '.' | ',' | ':' | '·' | '(' | ')' | 'i' | 'l' | 'j' | 't' | 'f' | 'r' | '-' => {
                0.36
            }
            'm' | 'w' | 'M' | 'W' | '%' => 0.92,
            'A'..='Z' => 0.72,
            '–' => 0.6,
            '\u{2000}'.. => 1.05,
            _ => 0.6,
        });
        ems.sum::<f64>() * self.size * if self.is_bold { 1.08 } else { 1.0 }
    }

    /// Breaks `text` into lines no wider than `width`, after a comma where it can.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let fits = |text: &str| self.width(text.trim_end()) <= width;
        let words =
            text.split_inclusive(", ").flat_map(|phrase| match self.width(phrase) < width / 2.0 {
                true => vec![phrase],
                false => phrase.split_inclusive(' ').collect(),
            });
        let pieces = words.flat_map(|word| match fits(word) {
            true => vec![word],
            false => word.split_inclusive(|_| true).collect(),
        });
        let mut lines: Vec<String> = Vec::new();
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if fits(&format!("{line}{piece}")) => line.push_str(piece),
                _ => lines.push(piece.to_owned()),
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }
}

impl Pen {
    pub const AXIS: Self = Self::solid(Ink::Soft, 1.0);
    pub const GRID: Self = Self::solid(Ink::Grid, 1.0);
    /// For a line that is not data, such as the fair share.
    pub const GUIDE: Self = Self { dashes: &[2.0, 3.0], ..Self::solid(Ink::Soft, 1.3) };

    pub const fn solid(ink: Ink, width: f64) -> Self {
        Self { ink, width, dashes: &[] }
    }
}

impl Style {
    pub const ALL: [Self; 6] = {
        const SQUARE: &[(f64, f64)] = &[(-3.5, -3.5), (3.5, -3.5), (3.5, 3.5), (-3.5, 3.5)];
        const TRIANGLE: &[(f64, f64)] = &[(0.0, -5.0), (4.8, 3.6), (-4.8, 3.6)];
        const DIAMOND: &[(f64, f64)] = &[(0.0, -5.0), (5.0, 0.0), (0.0, 5.0), (-5.0, 0.0)];
        [
            Self::new(0, &[], SQUARE),
            Self::new(1, &[7.0, 4.0], TRIANGLE),
            Self::new(2, &[2.0, 2.5], DIAMOND),
            Self::new(3, &[9.0, 3.0, 2.0, 3.0], SQUARE),
            Self::new(4, &[14.0, 4.0], TRIANGLE),
            Self::new(5, &[7.0, 2.5, 2.0, 2.5, 2.0, 2.5], DIAMOND),
        ]
    };

    const fn new(series: usize, dashes: &'static [f64], corners: &'static [(f64, f64)]) -> Self {
        let pen = Pen { ink: Ink::Series(series), width: 2.0, dashes };
        Self { pen, corners, is_hollow: series % 2 == 1 }
    }
}

impl KeyEntry {
    pub fn note(words: String) -> Self {
        Self { pen: None, marker: None, words }
    }

    pub fn line(pen: Pen, words: String) -> Self {
        Self { pen: Some(pen), marker: None, words }
    }

    pub fn marked(style: Style, words: String) -> Self {
        Self { pen: Some(style.pen), marker: Some(style), words }
    }
}

impl Sheet {
    pub fn new(width: f64) -> Self {
        Self { size: dvec2(width, 0.0), marks: Vec::new() }
    }

    pub fn text(&mut self, at: DVec2, anchor: Anchor, font: Font, words: &str) {
        self.marks.push((at, Mark::Text { words: words.to_owned(), font, anchor }));
    }

    /// Adds `words` below all else, in as many lines as it takes.
    pub fn paragraph(&mut self, font: Font, words: &str) {
        let height = (1.25 * font.size).round();
        for line in font.wrap(words, self.size.x) {
            self.text(dvec2(0.0, self.size.y + height / 2.0), Anchor::Start, font, &line);
            self.size.y += height;
        }
    }

    pub fn line(&mut self, pen: Pen, points: impl IntoIterator<Item = DVec2>) {
        self.marks.push((DVec2::ZERO, Mark::Line { pen, points: Vec::from_iter(points) }));
    }

    pub fn fill(&mut self, ink: Ink, corner: DVec2, size: DVec2) {
        self.marks.push((corner, Mark::Fill { ink, size }));
    }

    pub fn frame(&mut self, pen: Pen, corner: DVec2, size: DVec2) {
        let corners = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y, DVec2::ZERO];
        self.line(pen, corners.map(|unit| corner + unit * size));
    }

    pub fn marker(&mut self, style: Style, at: DVec2) {
        self.marks.push((at, Mark::Marker(style)));
    }

    /// A line from `low` to `high`, with a cap across each end.
    pub fn interval(&mut self, ink: Ink, low: DVec2, high: DVec2) {
        let (pen, cap) = (Pen::solid(ink, 1.2), 4.0 * (high - low).normalize_or_zero().perp());
        self.line(pen, [low - cap, low + cap, low, high, high - cap, high + cap]);
    }

    /// Adds a key below all else. Short entries share a line.
    pub fn key(&mut self, entries: &[KeyEntry]) {
        const SAMPLE: f64 = 36.0;
        let (font, mut x) = (Font { ink: Ink::Text, ..Font::NOTE }, f64::INFINITY);
        for KeyEntry { pen, marker, words } in entries {
            let indent = if pen.is_some() { SAMPLE + 8.0 } else { 0.0 };
            for (number, line) in font.wrap(words, self.size.x - indent).iter().enumerate() {
                let width = indent + font.width(line);
                if number > 0 || pen.is_none() || x + width > self.size.x {
                    (x, self.size.y) = (0.0, self.size.y + LINE);
                }
                let at = dvec2(x, self.size.y - LINE / 2.0);
                if let Some(pen) = pen.filter(|_| number == 0) {
                    self.line(pen, [at, at + dvec2(SAMPLE, 0.0)]);
                    marker.inspect(|&style| self.marker(style, at + dvec2(SAMPLE / 2.0, 0.0)));
                }
                self.text(at + dvec2(indent, 0.0), Anchor::Start, font, line);
                x += width + 20.0;
            }
        }
    }

    /// Adds other sheets below all else, side by side with `gap` between them.
    pub fn add_row(&mut self, gap: f64, row: impl IntoIterator<Item = Self>) {
        let mut corner = dvec2(0.0, self.size.y);
        for Self { size, marks } in row {
            self.marks.extend(marks.into_iter().map(|(at, mark)| (at + corner, mark)));
            self.size.y = self.size.y.max(corner.y + size.y);
            corner.x += size.x + gap;
        }
    }

    /// Adds another sheet below all else.
    pub fn add(&mut self, other: Self) {
        self.add_row(0.0, [other]);
    }
}
