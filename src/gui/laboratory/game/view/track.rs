//! The timeline's track: coloured by who led, with a mark at each change.

use bevy::prelude::*;

use crate::{
    eater::play::GameState,
    gui::{
        kit::{
            canvas::{Canvas, Pen, Shape},
            palette,
            slider::THUMB,
        },
        laboratory::{game::timeline::Timeline, teams::team_colour},
    },
};

#[derive(Component)]
pub struct Track;

pub fn draw(
    timeline: Res<Timeline>,
    game: Res<GameState>,
    mut canvases: Query<&mut Canvas, With<Track>>,
) {
    for mut canvas in &mut canvases {
        let size = canvas.size;
        let pixel = |place: f32| Vec2::new(THUMB / 2.0 + place * (size.x - THUMB), size.y / 2.0);
        canvas.span(Shape::Line, pixel(0.0), pixel(1.0), Pen::new(palette::EDGE, 8.0));
        let ends =
            timeline.leaders.iter().skip(1).map(|next| next.since).chain([timeline.furthest]);
        for (leader, end) in timeline.leaders.iter().zip(ends) {
            let [from, to] = [leader.since, end].map(|time| pixel(timeline.place(time)));
            let colour = team_colour(game.team(leader.id));
            canvas.span(Shape::Line, from, to, Pen::new(colour, 8.0));
            if leader.since > 0.0 {
                canvas.mark(
                    Shape::Triangle,
                    from - Vec2::Y * 12.0,
                    Vec2::new(5.0, -4.5),
                    Pen::fill(colour),
                );
            }
        }
    }
}
