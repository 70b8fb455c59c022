//! Paints a chart's marks on a canvas.

use bevy::prelude::*;

use crate::{
    eater::charts::{
        Chart,
        layout::sheet::{Anchor, Ink, Mark, Sheet, Style},
    },
    gui::{
        kit::{
            canvas::{Canvas, LEFT, MIDDLE, Pen, RIGHT, Shape, canvas, chart::fits, fitted},
            layout::sharing,
            palette,
        },
        laboratory::teams::team_colour,
    },
};

const MARGIN: Vec2 = Vec2::new(8.0, 4.0);
const SERIES: [Color; Style::ALL.len()] =
    [palette::GOLD, palette::ORCHID, palette::PLAYER, palette::EMBER, palette::ICE, palette::LIME];

/// Keeps a chart's marks from one frame to the next.
#[derive(Component, Default)]
pub struct Easel {
    sheet: Option<Sheet>,
    /// The size of the canvas that they were laid out for.
    size: Vec2,
}

pub fn easel() -> impl Bundle {
    (Easel::default(), canvas(sharing(default())))
}

impl Easel {
    /// Shows the `chart`, or if there is none the `advice`. The chart is asked for only if it `has_changed`.
    pub fn show(
        &mut self,
        canvas: &mut Canvas,
        has_changed: bool,
        advice: &str,
        chart: impl FnOnce() -> Option<Chart>,
    ) {
        if std::mem::replace(&mut self.size, canvas.size) != canvas.size || has_changed {
            let room = (canvas.size - 2.0 * MARGIN).as_dvec2();
            self.sheet = fits(canvas).then(chart).flatten().map(|chart| chart.on_screen(room));
        }
        if !fits(canvas) {
            return;
        }
        canvas.plate(Rect { min: Vec2::ZERO, max: canvas.size }, 10.0, palette::PANEL);
        match &self.sheet {
            Some(sheet) => {
                sheet.marks.iter().for_each(|(at, mark)| paint(canvas, MARGIN + at.as_vec2(), mark))
            }
            None => canvas.label(
                fitted(advice, canvas.size.x),
                canvas.size / 2.0,
                MIDDLE,
                palette::TEXT,
            ),
        }
    }
}

fn paint(canvas: &mut Canvas, at: Vec2, mark: &Mark) {
    match mark {
        Mark::Text { words, font, anchor } => {
            let anchor = match anchor {
                Anchor::Start => LEFT,
                Anchor::Middle | Anchor::Upright => MIDDLE,
                Anchor::End => RIGHT,
            };
            canvas.sized_label(words, at, anchor, colour(font.ink), font.size as f32);
        }
        Mark::Line { pen, points } => {
            let pen = Pen::new(colour(pen.ink), pen.width.max(1.0) as f32);
            for step in points.windows(2) {
                canvas.span(Shape::Line, at + step[0].as_vec2(), at + step[1].as_vec2(), pen);
            }
        }
        Mark::Fill { ink, size } => {
            canvas.span(Shape::Block, at, at + size.as_vec2(), Pen::fill(colour(*ink)))
        }
        Mark::Bar { team, size } => {
            // Dimmed, so that the interval shows on it.
            let pen = Pen::fill(team_colour(team).mix(&palette::PANEL, 0.35));
            canvas.span(Shape::Block, at, at + size.as_vec2(), pen);
        }
        Mark::Marker(style) => {
            canvas.circle(Shape::Disc, at, 4.0, Pen::fill(colour(style.pen.ink)))
        }
    }
}

fn colour(ink: Ink) -> Color {
    match ink {
        Ink::Text => palette::TEXT,
        Ink::Soft => palette::QUIET,
        Ink::Grid => palette::EDGE,
        Ink::Track => palette::INK,
        Ink::Series(series) => SERIES[series],
        Ink::Shade(depth) => {
            Oklaba::from(palette::INK).mix(&palette::GOLD.into(), depth as f32).into()
        }
        // At this luminance black and white both have a contrast of 4.6.
        Ink::OnShade(depth) if colour(Ink::Shade(depth)).to_linear().luminance() > 0.18 => {
            Color::BLACK
        }
        Ink::OnShade(_) => Color::WHITE,
    }
}
