//! Names in the arena, each placed where no other is.

use bevy::prelude::*;

use super::bodies::{Seen, Style};
use crate::{
    eater::Team,
    gui::{
        kit::{
            canvas::{Canvas, MIDDLE, fitted, label_width},
            palette,
        },
        laboratory::teams::{body_name, team_colour},
    },
    physics::BodyId,
};

/// With more than this, the names would hide the bodies.
const MOST_NAMED: usize = 9;

pub struct Names {
    frame: Rect,
    taken: Vec<Rect>,
}

impl Names {
    pub fn within(frame: Rect) -> Self {
        Self { frame, taken: Vec::new() }
    }

    /// Words at the bottom left, where the classic game has least going on.
    pub fn heading(&mut self, canvas: &mut Canvas, words: &str) {
        let words = fitted(words, self.frame.width() - 20.0);
        let corner = Vec2::new(self.frame.min.x, self.frame.max.y);
        let centre = corner + (half_size(&words) + 4.0) * Vec2::new(1.0, -1.0);
        self.place(canvas, &words, palette::TEXT, [centre]);
    }

    fn place(
        &mut self,
        canvas: &mut Canvas,
        words: &str,
        colour: Color,
        places: impl IntoIterator<Item = Vec2>,
    ) {
        let is_free = |rect: &Rect| {
            self.frame.union(*rect) == self.frame
                && self.taken.iter().all(|other| other.intersect(*rect).is_empty())
        };
        let mut rects =
            places.into_iter().map(|centre| Rect::from_center_half_size(centre, half_size(words)));
        if let Some(rect) = rects.find(is_free) {
            canvas.plate(rect, 8.0, palette::INK);
            canvas.label(words, rect.center(), MIDDLE, colour);
            self.taken.push(rect);
        }
    }
}

fn half_size(words: &str) -> Vec2 {
    Vec2::new(label_width(words) / 2.0 + 5.0, 9.0)
}

/// Names the player, the heaviest giants, and the dots among the `contenders`.
pub fn of_bodies(
    canvas: &mut Canvas,
    names: &mut Names,
    seen: &[Seen],
    style: &Style,
    contenders: Vec<BodyId>,
) {
    let is_player = |body: &&Seen| style.player.is_some_and(|(id, _)| id == body.id);
    let is_notable = |body: &&Seen| *body.team != Team::White || contenders.contains(&body.id);
    let others = seen.iter().rev().filter(|body| is_notable(body) && !is_player(body));
    for body in seen.iter().find(is_player).into_iter().chain(others).take(MOST_NAMED) {
        let (name, colour) = match is_player(&body) {
            true => ("you".to_owned(), palette::PLAYER),
            false => (body_name(body.team, body.id), team_colour(body.team)),
        };
        let reach =
            half_size(&name) + body.radius + if style.player.is_some() { 10.0 } else { 5.0 };
        let around = [Vec2::Y, Vec2::X, Vec2::NEG_X].map(|way| body.at + way * reach);
        let on_chin = (body.radius > 60.0).then(|| body.at + Vec2::Y * 0.78 * body.radius);
        names.place(canvas, &name, colour, on_chin.into_iter().chain(around));
    }
}
