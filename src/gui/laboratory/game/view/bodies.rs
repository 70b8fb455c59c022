//! Draws a game's bodies: their trails, their meals, their faces and the leader's crown.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    eater::Team,
    gui::{
        kit::{
            canvas::{Canvas, Pen, Shape},
            palette,
        },
        laboratory::{
            game::{camera::zoom::View, panes::PaneGame},
            teams::team_colour,
        },
    },
    physics::{BodyId, Meal},
};

/// The most bodies drawn in full detail. With more, white dots that are small on screen are plain discs.
const MOST_IN_FULL: usize = 3000;
const SWALLOW_SECONDS: f32 = 0.4;
/// A trail shows this many seconds on screen.
const TRAIL_SECONDS: f64 = 0.22;
/// The smallest radius, in pixels, at which a body gets a face.
const LEAST_FOR_A_FACE: f32 = 8.0;

pub struct Style {
    pub lag: f64,
    /// Game seconds per real second.
    pub pace: f64,
    pub is_calm: bool,
    /// While a scene is edited, how many of the bodies are its own. The random dots are then faint.
    pub edited: Option<usize>,
    pub selected: Option<BodyId>,
    /// The player's dot, and its mass.
    pub player: Option<(BodyId, f64)>,
}

/// A body that is drawn in full. Lengths are in pixels.
pub struct Seen<'a> {
    pub id: BodyId,
    pub team: &'a Team,
    pub mass: f64,
    pub at: Vec2,
    pub radius: f32,
    /// How far it goes in a game second.
    way: Vec2,
    /// How wide its mouth is open, from 0 to 1.
    gape: f32,
}

/// In pixels. The smallest dots stay visible, but a crowd of them must not merge into a wall.
fn least_radius(view: View, game: &PaneGame) -> f32 {
    let area_each = game.state.rules.arena.element_product() / game.state.bodies_left as f64;
    (view.length(area_each.sqrt()) / 7.0).clamp(0.45, 2.1 * decoration_scale(view))
}

/// A scale factor for decorations, so that they do not swamp an arena that is small on screen.
pub fn decoration_scale(view: View) -> f32 {
    (view.frame.size().min_element() / 600.0).sqrt().clamp(0.5, 1.0)
}

/// Returns those that were drawn in full, lightest first.
pub fn draw<'a>(
    canvas: &mut Canvas,
    view: View,
    game: &PaneGame<'a>,
    style: &Style,
) -> Vec<Seen<'a>> {
    let mut seen = draw_crowd(canvas, view, game, style);
    seen.sort_unstable_by(|a, b| a.mass.total_cmp(&b.mass).then(b.id.cmp(&a.id)));
    draw_meals(canvas, view, game, style, &mut seen);
    if !style.is_calm && style.edited.is_none() && game.state.outcome.is_none() {
        seen.iter().for_each(|body| draw_trail(canvas, body, style));
    }
    for body in &seen {
        let colour = team_colour(body.team);
        if body.radius > 2.5 {
            canvas.circle(
                Shape::Glow,
                body.at,
                1.5 * body.radius + 10.0 * decoration_scale(view),
                Pen::fill(colour.with_alpha(0.4)),
            );
        }
        canvas.circle(Shape::Ball, body.at, body.radius, Pen::fill(colour));
        if body.radius >= LEAST_FOR_A_FACE {
            draw_face(canvas, body, game.state.leader.id == body.id);
        }
        draw_marks(canvas, body, style);
    }
    // No crown until the leader has eaten, since bodies may start with equal masses.
    let leader = Some(game.state.leader.id).filter(|id| game.record.meals_by.contains_key(id));
    if let Some(body) = seen.iter().rfind(|body| Some(body.id) == leader) {
        draw_crown(canvas, view.frame, body);
    }
    seen
}

/// Draws the plain dots of a large crowd, and returns the other bodies that are in view.
fn draw_crowd<'a>(
    canvas: &mut Canvas,
    view: View,
    game: &PaneGame<'a>,
    style: &Style,
) -> Vec<Seen<'a>> {
    let (least, is_few) = (least_radius(view, game), game.state.bodies_left <= MOST_IN_FULL);
    let white = Pen::fill(team_colour(&Team::White).with_alpha((least * least).min(1.0)));
    let mut seen = Vec::new();
    for (&id, position, velocity, radius, mass) in &game.bodies {
        let (at, radius) =
            (view.pixel(position.0 - velocity.0 * style.lag), view.length(radius.0).max(least));
        let team = game.state.team(id);
        let is_white = *team == Team::White;
        let is_notable = (is_few || !is_white || radius > 3.0) && seen.len() < MOST_IN_FULL;
        if style.edited.is_some_and(|own| id.0 as usize >= own) {
            canvas.circle(Shape::Disc, at, radius, Pen::fill(palette::QUIET.with_alpha(0.3)));
        } else if !is_notable && id != game.state.leader.id && Some(id) != style.selected {
            canvas.circle(
                Shape::Disc,
                at,
                radius,
                if is_white { white } else { Pen::fill(team_colour(team)) },
            );
        } else if view.frame.inflate(radius + 40.0).contains(at) {
            let radius = if is_white { radius } else { radius.max(3.5) };
            seen.push(Seen {
                id,
                team,
                mass: mass.0,
                at,
                radius,
                way: view.pixels(velocity.0),
                gape: 0.0,
            });
        }
    }
    seen
}

fn draw_trail(canvas: &mut Canvas, body: &Seen, style: &Style) {
    let behind =
        (body.way * (TRAIL_SECONDS * style.pace.clamp(1.0, 1.5)) as f32).clamp_length_max(90.0);
    let end = body.at - behind - behind.normalize_or_zero() * 1.2 * body.radius;
    let pen = Pen::new(
        team_colour(body.team).with_alpha((5.0 / body.radius).min(0.22)),
        1.8 * body.radius,
    );
    canvas.span(Shape::Trail, body.at, end, pen);
}

/// Animates each recent meal: the prey slides into its eater, which grows gradually as it does.
fn draw_meals(canvas: &mut Canvas, view: View, game: &PaneGame, style: &Style, seen: &mut [Seen]) {
    let places: HashMap<_, _> =
        seen.iter().enumerate().map(|(place, body)| (body.id, place)).collect();
    let rules = &game.state.rules;
    let radius_of = |mass: f64| view.length(rules.growth.radius(mass.max(0.0)));
    for trace in game.record.traces.iter().filter(|trace| trace.age < SWALLOW_SECONDS) {
        let Some((Meal { eaten, mass, eaten_mass, .. }, &place)) =
            trace.meal.and_then(|meal| Some((meal, places.get(&meal.eater)?)))
        else {
            continue;
        };
        let (eater, progress) = (&mut seen[place], trace.age / SWALLOW_SECONDS);
        let (colour, left) = (team_colour(game.state.team(eaten)), 1.0 - progress);
        let (start, prey) = (view.pixel(trace.at), radius_of(eaten_mass));
        let ripple = prey
            + decoration_scale(view).powi(2)
                * if style.is_calm { 5.0 } else { 3.0 + 12.0 * progress };
        let pen = Pen::new(
            team_colour(eater.team).with_alpha(0.4 * left * left),
            1.5 * decoration_scale(view),
        );
        canvas.circle(Shape::Ring, start, ripple, pen);
        canvas.circle(
            Shape::Ball,
            start.lerp(eater.at, progress * progress),
            prey * left.sqrt(),
            Pen::fill(colour),
        );

        let gained = radius_of(mass) - radius_of(mass - rules.absorb * eaten_mass);
        eater.radius = (eater.radius - gained * left * left).max(eater.radius.min(2.0));
        eater.gape = eater.gape.max((progress * std::f32::consts::PI).sin());
    }
}

fn draw_face(canvas: &mut Canvas, &Seen { at, radius, way, gape, .. }: &Seen, is_glad: bool) {
    let (face, ink) = (at + way.normalize_or_zero() * 0.24 * radius, Pen::fill(palette::INK));
    for side in [-1.0, 1.0] {
        let eye = face + Vec2::new(0.3 * side, -0.14) * radius;
        canvas.circle(Shape::Disc, eye, 0.14 * radius, ink);
        canvas.circle(Shape::Disc, eye - 0.045 * radius, 0.05 * radius, Pen::fill(Color::WHITE));
    }
    let mouth = face + Vec2::Y * 0.26 * radius;
    if gape > 0.2 {
        return canvas.circle(Shape::Disc, mouth, 0.22 * gape * radius, ink);
    }
    let (width, lift) = if is_glad { (0.24, 0.12) } else { (0.12, 0.0) };
    let lips = [-1.0, -0.6, -0.2, 0.2, 0.6, 1.0]
        .map(|x| mouth + Vec2::new(x * width, lift * (0.3 - x * x)) * radius);
    for pair in lips.windows(2) {
        canvas.span(Shape::Line, pair[0], pair[1], Pen::new(palette::INK, 0.06 * radius));
    }
}

/// The ring round the selected body, and for a player what may be eaten and what may not.
fn draw_marks(canvas: &mut Canvas, body: &Seen, style: &Style) {
    let mut ring = |gap, colour: Color, width| {
        canvas.circle(Shape::Ring, body.at, body.radius + gap, Pen::new(colour, width))
    };
    match style.player {
        Some((id, _)) if id == body.id => ring(4.0, palette::PLAYER, 3.0),
        Some((_, mass)) if body.mass < mass => ring(3.0, palette::LIME.with_alpha(0.8), 1.3),
        // Two rings, so that the warning does not depend on colour.
        Some(_) => [3.0, 8.0].into_iter().for_each(|gap| ring(gap, palette::DANGER, 2.2)),
        None if style.selected == Some(body.id) => ring(6.0, palette::GOLD, 2.5),
        None => {}
    }
}

fn draw_crown(canvas: &mut Canvas, frame: Rect, body: &Seen) {
    let size = (0.3 * body.radius).clamp(7.0, 30.0);
    // At the top wall, the crown moves down over the body to stay in view.
    let base = body.at.with_y((body.at.y - 0.96 * body.radius - 2.0).max(frame.min.y + 1.5 * size));
    for (colour, outline) in [(palette::INK, 2.5), (palette::GOLD, 0.0)] {
        let pen = Pen::new(colour, outline);
        canvas.mark(Shape::Block, base - Vec2::Y * 0.15 * size, Vec2::new(1.0, 0.2) * size, pen);
        for (side, height) in [(-0.6, 0.45), (0.0, 0.58), (0.6, 0.45)] {
            let centre = base + Vec2::new(side, -0.3 - height) * size;
            canvas.mark(Shape::Triangle, centre, Vec2::new(0.4, height) * size, pen);
        }
    }
}
