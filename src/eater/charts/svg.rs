//! Paints marks as SVG. It is for print, so nothing rests on colour alone.

use std::io::{self, Write};

use bevy::math::{DVec2, DVec3};
use svg::{
    Document, Node,
    node::element::{Group, Path, Rectangle, Text, Title, path::Data},
};

use super::{
    Chart,
    layout::sheet::{Anchor, Font, Ink, Mark, Pen, Sheet, Style},
};
use crate::eater::Team;

const MARGIN: f64 = 16.0;
const PAPER: &str = "#ffffff";
const BLACK: &str = "#1a1a1a";
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const SERIES: [&str; Style::ALL.len()] =
    ["#0072b2", "#d55e00", "#007a5a", "#b0558a", BLACK, "#b57b00"];

impl Chart {
    pub fn write_svg(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "{}", document(&self.title, Group::new(), self.on_page()))
    }
}

/// A page with a margin round `sheet`, whose marks go over `backdrop`.
pub(super) fn document(title: &str, backdrop: Group, sheet: Sheet) -> Document {
    let size = (sheet.size + 2.0 * MARGIN).ceil();
    let mut body = backdrop.set("transform", format!("translate({MARGIN} {MARGIN})"));
    sheet.marks.into_iter().for_each(|(at, mark)| body.append(node(at, mark)));
    Document::new()
        .set("width", size.x)
        .set("height", size.y)
        .set("viewBox", (0, 0, size.x, size.y))
        .set("font-family", "Helvetica, Arial, sans-serif")
        .add(Title::new(title))
        .add(rectangle(DVec2::ZERO, size).set("fill", PAPER))
        .add(body)
}

fn node(at: DVec2, mark: Mark) -> Box<dyn Node> {
    match mark {
        Mark::Text { words, font, anchor } => text(at, &words, font, anchor).into(),
        Mark::Line { pen, points } => stroked(pen, outline(at, points)).set("fill", "none").into(),
        Mark::Fill { ink, size } => rectangle(at, size).set("fill", colour(ink)).into(),
        Mark::Bar { team, size } => rectangle(at, size)
            .set("fill", team_colour(&team))
            .set("stroke", colour(Ink::Soft))
            .into(),
        Mark::Marker(Style { pen, corners, is_hollow }) => {
            let corners = outline(at, corners.iter().copied().map(DVec2::from)).close();
            let fill = if is_hollow { PAPER.into() } else { colour(pen.ink) };
            stroked(Pen::solid(pen.ink, 1.4), corners).set("fill", fill).into()
        }
    }
}

pub(super) fn colour(ink: Ink) -> String {
    match ink {
        Ink::OnShade(0.6..) => PAPER.into(),
        Ink::Text | Ink::OnShade(_) => BLACK.into(),
        Ink::Soft => "#555555".into(),
        Ink::Grid => "#e2e2e2".into(),
        Ink::Track => "#f0f0f0".into(),
        Ink::Series(series) => SERIES[series].into(),
        // The shades darken steadily, so they read the same in grey.
        Ink::Shade(depth) => {
            let (light, dark) = (DVec3::new(247.0, 251.0, 255.0), DVec3::new(8.0, 58.0, 120.0));
            let [red, green, blue] =
                light.lerp(dark, depth).round().to_array().map(|level| level as u8);
            format!("#{red:02x}{green:02x}{blue:02x}")
        }
    }
}

pub(super) fn team_colour(team: &Team) -> &'static str {
    match team {
        Team::Pink => "#f08cc0",
        Team::Green => "#6cc882",
        Team::Blue => "#74b2ec",
        Team::Named(_) => "#eab95c",
        Team::White => PAPER,
    }
}

/// To a hundredth of a pixel, which keeps the file short.
fn rounded(point: DVec2) -> (f64, f64) {
    ((point * 100.0).round() / 100.0).into()
}

fn rectangle(corner: DVec2, size: DVec2) -> Rectangle {
    let ((x, y), (width, height)) = (rounded(corner), rounded(size));
    Rectangle::new().set("x", x).set("y", y).set("width", width).set("height", height)
}

fn text(at: DVec2, words: &str, font: Font, anchor: Anchor) -> Text {
    // XML cannot represent most of these characters.
    let words =
        words.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
    // The baseline is placed by hand, since word processors ignore `dominant-baseline`.
    let (x, y) = rounded(at + DVec2::Y * 0.35 * font.size);
    let node = Text::new(words)
        .set("x", x)
        .set("y", y)
        .set("font-size", font.size)
        .set("fill", colour(font.ink));
    let node = if font.is_bold { node.set("font-weight", "bold") } else { node };
    match anchor {
        Anchor::Start => node,
        Anchor::Middle => node.set("text-anchor", "middle"),
        Anchor::End => node.set("text-anchor", "end"),
        Anchor::Upright => node
            .set("text-anchor", "middle")
            .set("transform", format!("rotate(-90 {x} {})", rounded(at).1)),
    }
}

fn outline(origin: DVec2, points: impl IntoIterator<Item = DVec2>) -> Data {
    let mut points = points.into_iter().map(|point| rounded(origin + point));
    let start = points.next().into_iter().fold(Data::new(), Data::move_to);
    points.fold(start, Data::line_to)
}

fn stroked(pen: Pen, outline: Data) -> Path {
    let path =
        Path::new().set("d", outline).set("stroke", colour(pen.ink)).set("stroke-width", pen.width);
    if pen.dashes.is_empty() { path } else { path.set("stroke-dasharray", pen.dashes.to_vec()) }
}
