//! While a scene is edited: an arrow for each body's course, and the selected one's handles.

use bevy::prelude::*;

use super::{Editor, bodies, handles::Handles};
use crate::gui::{
    kit::{
        canvas::{Canvas, Pen, Shape},
        palette,
    },
    laboratory::{
        game::{
            camera::zoom::Zoom,
            setup::{LabSetup, Pane},
        },
        teams::team_colour,
    },
};

/// With more bodies, only the selected one has an arrow.
const MOST_ARROWS: usize = 60;

pub fn draw(
    lab: Res<LabSetup>,
    editor: Res<Editor>,
    zoom: Res<Zoom>,
    mut canvases: Query<(&Pane, &mut Canvas)>,
) {
    let Some((_, mut canvas)) = canvases.iter_mut().find(|(pane, _)| **pane == Pane::Main) else {
        return;
    };
    let (canvas, rules, bodies) = (&mut *canvas, &lab.game.rules, bodies(&lab));
    let view = zoom.view(rules.arena, canvas.size);
    for body in bodies.iter().filter(|_| bodies.len() <= MOST_ARROWS) {
        arrow(
            canvas,
            &Handles::of(body, rules.growth, view),
            team_colour(&body.team).with_alpha(0.6),
        );
    }
    if let Some((_, body)) = editor.selected(&lab) {
        let handles = Handles::of(body, rules.growth, view);
        let (gold, ink) = (Pen::new(palette::GOLD, 2.0), Pen::fill(palette::INK));
        let edge = handles.middle.move_towards(handles.rim, handles.radius + 4.0);
        canvas.circle(Shape::Ring, handles.middle, handles.radius + 4.0, gold);
        canvas.span(Shape::Line, edge, handles.rim, gold);
        canvas.circle(Shape::Block, handles.rim, 7.0, gold);
        canvas.circle(Shape::Block, handles.rim, 5.0, ink);
        arrow(canvas, &handles, palette::GOLD);
        canvas.circle(Shape::Ring, handles.arrow, 12.0, gold);
    }
}

fn arrow(
    canvas: &mut Canvas,
    &Handles { middle, radius, arrow: tip, .. }: &Handles,
    colour: Color,
) {
    let (pen, back) = (Pen::new(colour, 2.0), (middle - tip).normalize_or_zero() * 7.0);
    for start in [
        middle.move_towards(tip, radius + 4.0),
        tip + back + back.perp() * 0.7,
        tip + back - back.perp() * 0.7,
    ] {
        canvas.span(Shape::Line, start, tip, pen);
    }
}
