//! Draws each game on screen: its floor, its quadtree, its bodies and its missed contacts.

use bevy::{math::DVec2, prelude::*};

use super::{
    bodies::{self, Style},
    names::{self, Names},
    ranking::Ranking,
};
use crate::{
    eater::Collisions,
    gui::{
        kit::{
            canvas::{Canvas, Pen, Shape},
            palette,
            text::grouped,
        },
        laboratory::{
            drawer::Drawer,
            game::setup::Player,
            game::{
                camera::{
                    selection::Selection,
                    zoom::{View, WALL, Zoom},
                },
                panes::{PaneGame, Panes},
                playback::Playback,
                setup::{LabSetup, Pane, ShowsQuadtree},
            },
        },
        services::saves::Saves,
    },
};

const MISS_SECONDS: f32 = 2.5;
const FLOOR: Color = palette::hex(0x0D0926);
const FLOOR_LIGHT: Color = palette::hex(0x2A1C63);
/// The floor's grid has about this many squares along its short side.
const SQUARES: f64 = 8.0;

pub fn draw(
    panes: Panes,
    (lab, playback, zoom): (Res<LabSetup>, Res<Playback>, Res<Zoom>),
    (selection, ranking, player): (Res<Selection>, Res<Ranking>, Option<Res<Player>>),
    shows_quadtree: Res<ShowsQuadtree>,
    (saves, drawer): (Res<Saves>, Res<State<Drawer>>),
    mut canvases: Query<(&Pane, &mut Canvas)>,
) {
    for (&pane, mut canvas) in &mut canvases {
        let Some(game) = &panes.get(pane) else {
            continue;
        };
        let (canvas, rules) = (&mut *canvas, &game.state.rules);
        let view = zoom.view(rules.arena, canvas.size);
        canvas.clip = view.frame.inflate(WALL);
        draw_floor(canvas, view);
        if shows_quadtree.0 {
            draw_quadtree(canvas, view, game);
        } else {
            draw_grid(canvas, view, rules.arena);
        }
        let style = Style {
            lag: playback.lag(game.state),
            pace: rules.speed * f64::from(playback.fast_forward),
            edited: lab
                .game
                .scene
                .as_ref()
                .filter(|_| **drawer == Drawer::Scene)
                .map(|named| named.scene.bodies().len()),
            is_calm: saves.settings().reduced_motion,
            selected: selection.body.filter(|&(own, _)| own == pane).map(|(_, id)| id),
            player: player.as_ref().and_then(|player| Some((player.id, player.mass?))),
        };
        let seen = bodies::draw(canvas, view, game, &style);
        draw_misses(canvas, view, game);

        let mut names = Names::within(view.frame);
        if lab.panes().len() > 1 || rules.collisions == Collisions::Frames {
            names.heading(canvas, &method(game));
        }
        if game.state.outcome.is_none() {
            names::of_bodies(
                canvas,
                &mut names,
                &seen,
                &style,
                ranking.contenders().filter(|_| pane == Pane::Main).collect(),
            );
        }
        let Rect { min, max } = view.frame.inflate(WALL / 2.0);
        canvas.span(Shape::Border, min, max, Pen::new(palette::EDGE.lighter(0.04), WALL));
    }
}

fn method(PaneGame { state, record, .. }: &PaneGame) -> String {
    match state.rules.collisions {
        Collisions::Exact => "exact: sees every touch".to_owned(),
        Collisions::Frames => format!("frames: {} touches missed", grouped(record.misses)),
    }
}

fn draw_floor(canvas: &mut Canvas, View { frame, .. }: View) {
    canvas.span(Shape::Block, frame.min, frame.max, Pen::fill(FLOOR));
    canvas.circle(
        Shape::Glow,
        frame.center(),
        0.62 * frame.size().length(),
        Pen::fill(FLOOR_LIGHT.with_alpha(0.55)),
    );
}

/// The grid makes the camera's movement visible when it follows a body.
fn draw_grid(canvas: &mut Canvas, view: View, arena: DVec2) {
    let squares = (arena / arena.min_element() * SQUARES).round().min(DVec2::splat(8.0 * SQUARES));
    let pen = Pen::new(palette::EDGE.with_alpha(0.16), 1.0);
    for (axis, across) in [(DVec2::X, DVec2::Y), (DVec2::Y, DVec2::X)] {
        for line in 1..squares.dot(axis) as u32 {
            let start = axis * arena / squares * f64::from(line);
            canvas.span(Shape::Line, view.pixel(start), view.pixel(start + across * arena), pen);
        }
    }
}

fn draw_quadtree(canvas: &mut Canvas, view: View, game: &PaneGame) {
    let pen = Pen::new(palette::PLAYER.with_alpha(0.25), 1.0);
    for bounds in game.broad_phase.node_bounds() {
        let [min, max] = [bounds.min, bounds.max].map(|corner| view.pixel(corner.as_dvec2()));
        canvas.span(Shape::Border, min, max, pen);
    }
}

fn draw_misses(canvas: &mut Canvas, view: View, game: &PaneGame) {
    let misses =
        game.record.traces.iter().filter(|trace| trace.meal.is_none() && trace.age < MISS_SECONDS);
    for trace in misses {
        let colour = palette::DANGER.with_alpha(1.0 - trace.age / MISS_SECONDS);
        let size = 4.0 * bodies::decoration_scale(view);
        canvas.circle(Shape::Cross, view.pixel(trace.at), size, Pen::new(colour, size / 2.0));
    }
}
