//! Draws a game: its bodies, its meals and misses, its quadtree, and the words around it.

use bevy::{math::DVec2, prelude::*};

use super::{
    Lab, Paint,
    canvas::{Canvas, MAX_MARKS, Pen, Shape},
    lens::View,
    short_name, team_colour,
    watched::Watched,
};
use crate::{
    eater::{Collisions, Rule, Team},
    gui::{
        saves::Saves,
        theme::{
            palette,
            widget::{self, grouped},
        },
    },
    physics::{BodyId, Contacts, Crowd, Mass, Position, Radius, Velocity},
};

const MEAL_SECONDS: f32 = 0.45;
const MISS_SECONDS: f32 = 2.5;
/// With more giants than this, their names would hide them.
const MAX_NAMED: usize = 9;

/// The canvas of the game with this place in [`Lab::watched`].
#[derive(Component)]
pub(super) struct Stage(pub usize);

/// Words about the game with this place in [`Lab::watched`].
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Caption {
    Above(usize),
    Winner(usize),
    Below,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, write_captions, lower_headings).in_set(Paint));
}

fn draw(mut lab: ResMut<Lab>, saves: Res<Saves>, mut stages: Query<(&Stage, &mut Canvas)>) {
    let lab = &mut *lab;
    let rules = &lab.setup.rules;
    // Between ticks, bodies are drawn on their way to the latest. A long tick has no such way.
    let is_smooth = rules.speed <= 5.0 && !lab.is_paused && !lab.is_over();
    let lag = if is_smooth { (1.0 - lab.ticks_owed).max(0.0) * rules.speed / 60.0 } else { 0.0 };
    for (stage, mut canvas) in &mut stages {
        let Some(watched) = lab.watched.get_mut(stage.0) else {
            continue;
        };
        let view = lab.lens.view(rules.arena, canvas.size);
        let (corner, far_corner) = (view.pixel(DVec2::ZERO), view.pixel(rules.arena));
        canvas.span(Shape::Block, corner, far_corner, Pen::new(palette::INK, 0.0));
        if lab.shows_tree {
            let pen = Pen::new(palette::PLAYER.with_alpha(0.25), 1.0);
            for bounds in watched.game.world().resource::<Crowd>().tree.node_bounds() {
                canvas.span(
                    Shape::Border,
                    view.pixel(bounds.min.as_dvec2()),
                    view.pixel(bounds.max.as_dvec2()),
                    pen,
                );
            }
        }
        let lag = if watched.game.outcome().is_some() { 0.0 } else { lag };
        let selected = lab.selected.filter(|&(pane, _)| pane == stage.0).map(|(_, id)| id);
        draw_traces(&mut canvas, view, watched, saves.settings().reduced_motion);
        draw_bodies(&mut canvas, view, watched, lag, selected);
        canvas.span(Shape::Border, corner, far_corner, Pen::new(palette::EDGE, 2.0));
    }
}

/// In pixels. The smallest dots stay visible, but a crowd of them must not merge into a wall.
fn least_radius(view: View, watched: &Watched) -> f32 {
    let area_each = watched.setup.rules.arena.element_product() / watched.game.bodies_left() as f64;
    ((area_each.sqrt() * view.scale) as f32 / 7.0).clamp(0.45, 1.9)
}

fn draw_bodies(
    canvas: &mut Canvas,
    view: View,
    watched: &mut Watched,
    lag: f64,
    selected: Option<BodyId>,
) {
    let mut bodies = watched.game.world_mut().query::<(&BodyId, &Position, &Velocity, &Radius)>();
    let least = least_radius(view, watched);
    let white = Pen::new(team_colour(&Team::White).with_alpha((least * least).min(1.0)), 0.0);

    let mut giants = Vec::new();
    let mut selection = None;
    for (&id, position, velocity, radius) in bodies.iter(watched.game.world()) {
        let at = view.pixel(position.0 - velocity.0 * lag);
        let radius = ((radius.0 * view.scale) as f32).max(least);
        match watched.game.team(id) {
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
        if giants.len() <= MAX_NAMED && watched.game.outcome().is_none() {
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

fn draw_traces(canvas: &mut Canvas, view: View, watched: &Watched, is_calm: bool) {
    let size = least_radius(view, watched).min(1.0);
    for trace in &watched.traces {
        let at = view.pixel(trace.at);
        match trace.eater {
            Some(eater) if trace.age < MEAL_SECONDS => {
                let progress = trace.age / MEAL_SECONDS;
                let colour = team_colour(watched.game.team(eater))
                    .with_alpha(0.7 * (1.0 - progress).powi(2));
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

fn write_captions(
    lab: Res<Lab>,
    mut captions: Query<(&Caption, &mut Text, &mut TextColor, &mut Visibility)>,
) {
    for (&caption, mut text, mut colour, mut visibility) in &mut captions {
        let (words, ink) = match caption {
            Caption::Above(pane) => {
                (lab.watched.get(pane).map(standing).unwrap_or_default(), palette::TEXT)
            }
            Caption::Winner(pane) => {
                match lab.watched.get(pane).and_then(|watched| watched.game.outcome()) {
                    None => (String::new(), palette::TEXT),
                    Some(outcome) => match &outcome.winner {
                        Some(team) => (
                            format!("{} wins in {:.1} s", short_name(team), outcome.seconds),
                            team_colour(team),
                        ),
                        None => (format!("undecided at {} s", outcome.seconds), palette::QUIET),
                    },
                }
            }
            Caption::Below => remark(&lab),
        };
        visibility.set_if_neq(if words.is_empty() {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        colour.set_if_neq(TextColor(ink));
        widget::rewrite(&mut text, words);
    }
}

/// Keeps each heading on its arena, where the stage is taller than that.
fn lower_headings(
    lab: Res<Lab>,
    stages: Query<(&Stage, &Canvas)>,
    mut captions: Query<(&Caption, &mut UiTransform)>,
) {
    let arena = lab.setup.rules.arena;
    for (stage, canvas) in &stages {
        let top = lab.lens.view(arena, canvas.size).pixel(arena).y.max(0.0).floor();
        for (_, mut transform) in
            captions.iter_mut().filter(|(caption, _)| **caption == Caption::Above(stage.0))
        {
            transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, top)));
        }
    }
}

fn standing(watched: &Watched) -> String {
    let rules = &watched.setup.rules;
    let missed = if rules.collisions == Collisions::Frames {
        format!(" · {} missed", grouped(watched.misses))
    } else {
        String::new()
    };
    let left = grouped(watched.game.bodies_left() as u64);
    format!("{} · {left} left · {:.1} s{missed}", rules.get(Rule::Collisions), watched.seconds())
}

/// The one thing most worth saying about what is on screen.
fn remark(lab: &Lab) -> (String, Color) {
    let watched = &lab.watched[lab.selected.map_or(0, |(pane, _)| pane)];
    let world = watched.game.world();
    let slowed = if lab.pace < 0.9 && !lab.is_paused && !lab.is_over() {
        format!("Slowed to {:.0}% to keep up. ", 100.0 * lab.pace)
    } else {
        String::new()
    };
    let words = if let Some((_, id)) = lab.selected {
        let meals = watched.meals_by.get(&id).copied().unwrap_or(0);
        let mut masses = world.try_query::<(&BodyId, &Mass)>();
        let mass = masses.as_mut().and_then(|masses| {
            masses.iter(world).find(|(found, _)| **found == id).map(|(_, mass)| mass.0)
        });
        let state = mass.map_or_else(|| "eaten".to_owned(), |mass| format!("mass {mass:.2}"));
        format!("Body {}, {}: {state}, meals {meals}", id.0, short_name(watched.game.team(id)))
    } else if lab.shows_tree {
        let bodies = world.resource::<Crowd>().members.len() as u64;
        let tested = world.resource::<Contacts>().candidates as u64;
        format!(
            "Pairs tested: {} of all {}",
            grouped(tested),
            grouped(bodies * bodies.saturating_sub(1) / 2)
        )
    } else if !slowed.is_empty() {
        String::new()
    } else if watched.game.bodies_left() > MAX_MARKS {
        format!(
            "Only {} bodies are drawn at once; zoom in for the rest.",
            grouped(MAX_MARKS as u64)
        )
    } else if lab.is_side_by_side {
        "Raise the speed: × marks each contact that frames skips.".to_owned()
    } else if let Some(scene) = &lab.setup.scene {
        format!("Scene {}", scene.name.rsplit(['/', '\\']).next().unwrap_or_default())
    } else {
        "Larger eats smaller. Does a head start win?".to_owned()
    };
    let colour =
        if slowed.is_empty() && lab.selected.is_none() { palette::QUIET } else { palette::GOLD };
    (slowed + &words, colour)
}
