//! Draws a game: its bodies, its meals and misses, and its quadtree.

use bevy::{math::DVec2, prelude::*};

use super::{
    LabSystems,
    panes::{PaneGame, Panes},
    playback::Playback,
    selection::Selection,
    setup::Pane,
    teams::{short_name, team_colour},
    zoom::{View, Zoom},
};
use crate::{
    eater::Team,
    gui::{
        kit::{
            canvas::{Canvas, Pen, Shape},
            palette,
        },
        services::saves::Saves,
    },
    physics::BodyId,
};

const MEAL_SECONDS: f32 = 0.45;
const MISS_SECONDS: f32 = 2.5;
/// With more giants than this, their names would hide them.
const MAX_NAMED: usize = 9;

#[derive(Resource, Default)]
pub struct ShowsQuadtree(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShowsQuadtree>().add_systems(Update, draw.in_set(LabSystems::Paint));
}

fn draw(
    panes: Panes,
    playback: Res<Playback>,
    zoom: Res<Zoom>,
    selection: Res<Selection>,
    shows_quadtree: Res<ShowsQuadtree>,
    saves: Res<Saves>,
    mut canvases: Query<(&Pane, &mut Canvas)>,
) {
    for (&pane, mut canvas) in &mut canvases {
        let Some(game) = &panes.get(pane) else {
            continue;
        };
        let rules = &game.state.rules;
        let view = zoom.view(rules.arena, canvas.size);
        let (corner, far_corner) = (view.pixel(DVec2::ZERO), view.pixel(rules.arena));
        canvas.span(Shape::Block, corner, far_corner, Pen::new(palette::INK, 0.0));
        if shows_quadtree.0 {
            let pen = Pen::new(palette::PLAYER.with_alpha(0.25), 1.0);
            for bounds in game.broad_phase.node_bounds() {
                canvas.span(
                    Shape::Border,
                    view.pixel(bounds.min.as_dvec2()),
                    view.pixel(bounds.max.as_dvec2()),
                    pen,
                );
            }
        }
        // Between ticks, bodies are drawn on their way to the latest. A long tick has no such way.
        let is_smooth = rules.speed <= 5.0 && !playback.is_paused && game.state.outcome.is_none();
        let lag =
            if is_smooth { (1.0 - playback.ticks_owed).max(0.0) * rules.speed / 60.0 } else { 0.0 };
        let selected = selection.body.filter(|&(own, _)| own == pane).map(|(_, id)| id);
        draw_traces(&mut canvas, view, game, saves.settings().reduced_motion);
        draw_bodies(&mut canvas, view, game, lag, selected);
        canvas.span(Shape::Border, corner, far_corner, Pen::new(palette::EDGE, 2.0));
    }
}

/// In pixels. The smallest dots stay visible, but a crowd of them must not merge into a wall.
fn least_radius(view: View, game: &PaneGame) -> f32 {
    let area_each = game.state.rules.arena.element_product() / game.state.bodies_left as f64;
    ((area_each.sqrt() * view.scale) as f32 / 7.0).clamp(0.45, 1.9)
}

fn draw_bodies(
    canvas: &mut Canvas,
    view: View,
    game: &PaneGame,
    lag: f64,
    selected: Option<BodyId>,
) {
    let least = least_radius(view, game);
    let white = Pen::new(team_colour(&Team::White).with_alpha((least * least).min(1.0)), 0.0);

    let mut giants = Vec::new();
    let mut selection = None;
    for (&id, position, velocity, radius, _) in &game.bodies {
        let at = view.pixel(position.0 - velocity.0 * lag);
        let radius = ((radius.0 * view.scale) as f32).max(least);
        match game.state.team(id) {
            Team::White => canvas.mark(Shape::Disc, at, Vec2::splat(radius), white),
            team => giants.push((id, team, at, radius.max(3.0))),
        }
        if selected == Some(id) {
            selection = Some((at, radius));
        }
    }
    giants.sort_unstable_by_key(|&(id, ..)| id);
    for &(_, team, at, radius) in &giants {
        let colour = team_colour(team);
        canvas.mark(Shape::Disc, at, Vec2::splat(radius), Pen::new(colour, 0.0));
        canvas.mark(
            Shape::Ring,
            at,
            Vec2::splat(radius + 2.5),
            Pen::new(colour.with_alpha(0.2), 2.0),
        );
        if giants.len() <= MAX_NAMED && game.state.outcome.is_none() {
            let (drop, colour) =
                if radius > 24.0 { (0.0, palette::INK) } else { (radius + 12.0, colour) };
            // Among dots, a name needs a ground of its own.
            if drop > 0.0 {
                canvas.mark(
                    Shape::Block,
                    at + Vec2::Y * drop,
                    Vec2::new(22.0, 8.0),
                    Pen::new(palette::INK.with_alpha(0.9), 0.0),
                );
            }
            canvas.label(short_name(team), at + Vec2::Y * drop, Vec2::splat(0.5), colour);
        }
    }
    if let Some((at, radius)) = selection {
        canvas.mark(Shape::Ring, at, Vec2::splat(radius + 7.0), Pen::new(palette::GOLD, 2.5));
    }
}

fn draw_traces(canvas: &mut Canvas, view: View, game: &PaneGame, is_calm: bool) {
    let size = least_radius(view, game).min(1.0);
    for trace in &game.record.traces {
        let at = view.pixel(trace.at);
        match trace.eater {
            Some(eater) if trace.age < MEAL_SECONDS => {
                let progress = trace.age / MEAL_SECONDS;
                let colour =
                    team_colour(game.state.team(eater)).with_alpha(0.7 * (1.0 - progress).powi(2));
                let radius = if is_calm { 7.0 } else { 4.0 + 9.0 * progress };
                canvas.mark(
                    Shape::Ring,
                    at,
                    Vec2::splat(size * radius),
                    Pen::new(colour, size * 1.5),
                );
            }
            None if trace.age < MISS_SECONDS => {
                let colour = palette::DANGER.with_alpha(1.0 - trace.age / MISS_SECONDS);
                canvas.mark(Shape::Cross, at, Vec2::splat(4.0), Pen::new(colour, 2.0));
            }
            _ => {}
        }
    }
}
