//! The end of a game: confetti round the winner, and a banner that keeps out of its way.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    eater::{Outcome, Team},
    gui::{
        kit::{
            canvas::{Canvas, Pen, Shape},
            palette, text,
        },
        laboratory::{
            game::setup::Player,
            game::{camera::zoom::Zoom, ending::Ending, panes::Panes, setup::Pane},
            teams::{subject, team_colour},
        },
        services::saves::Saves,
    },
};

/// With this many pixels free above the arena, the banner goes there.
const BANNER_ROOM: f32 = 42.0;
const CONFETTI: u32 = 110;
const CONFETTI_SECONDS: f32 = 3.5;

/// The node over a pane's arena, in one of whose corners the banner sits.
#[derive(Component)]
pub struct Stage(Pane);

#[derive(Component)]
pub struct Banner;

pub fn banner(pane: Pane) -> impl Bundle {
    let words = (
        (Banner, text::bold("", 20.0, palette::TEXT), TextLayout::no_wrap()),
        Node {
            padding: UiRect::axes(px(12), px(4)),
            border_radius: BorderRadius::all(px(12)),
            ..default()
        },
        (BackgroundColor(palette::PANEL.with_alpha(0.92)), Pickable::IGNORE),
    );
    (
        Stage(pane),
        Node::default(),
        Visibility::Hidden,
        Pickable::IGNORE,
        ZIndex(1),
        children![words],
    )
}

pub fn draw(
    panes: Panes,
    (zoom, ending, saves, player): (Res<Zoom>, Res<Ending>, Res<Saves>, Option<Res<Player>>),
    mut canvases: Query<&mut Canvas>,
    mut stages: Query<(&Stage, &ChildOf, &Children, &mut Node, &mut Visibility)>,
    mut banners: Query<(&mut Text, &mut TextColor, &mut TextFont), With<Banner>>,
) {
    for (&Stage(pane), parent, children, mut node, mut visibility) in &mut stages {
        let game = panes.get(pane);
        let words =
            game.as_ref().and_then(|game| verdict(game.state.outcome.as_ref(), player.as_deref()));
        visibility.set_if_neq(if words.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let (Some(game), Some((words, colour)), Ok(mut canvas), Ok((mut shown, mut ink, mut font))) =
            (game, words, canvases.get_mut(parent.parent()), banners.get_mut(children[0]))
        else {
            continue;
        };
        let view = zoom.view(game.state.rules.arena, canvas.size);
        let winner =
            game.state.outcome.as_ref().and_then(|outcome| game.disc(outcome.winner_id?, 0.0));
        let winner = winner.map(|(position, radius)| (view.pixel(position), view.length(radius)));
        if let Some((at, radius)) = winner.filter(|_| !saves.settings().reduced_motion) {
            confetti(&mut canvas, at, radius.min(view.frame.height() / 2.0), ending.age, colour);
        }
        let is_past_middle = winner.map_or(BVec2::TRUE, |(at, _)| at.cmpgt(view.frame.center()));
        let is_above = view.frame.min.y >= BANNER_ROOM;
        // In a very small arena the banner would hide the winner, and the status line already says who won.
        if !is_above && view.frame.width() < 300.0 {
            *visibility = Visibility::Hidden;
        }
        let in_corner = Node {
            position_type: PositionType::Absolute,
            left: px(view.frame.min.x.round()),
            top: px(view.frame.min.y.round()),
            width: px(view.frame.width().round()),
            height: px(view.frame.height().round()),
            // Leaves room for the collision method's label along the bottom.
            padding: px(8).all().with_bottom(px(26)),
            justify_content: if is_past_middle.x {
                JustifyContent::Start
            } else {
                JustifyContent::End
            },
            align_items: if is_past_middle.y { AlignItems::Start } else { AlignItems::End },
            ..default()
        };
        node.set_if_neq(match is_above {
            true => Node {
                top: px(0),
                height: px(view.frame.min.y.round() - 4.0),
                padding: UiRect::ZERO,
                justify_content: JustifyContent::Center,
                align_items: AlignItems::End,
                ..in_corner
            },
            false => in_corner,
        });
        text::rewrite(&mut shown, words);
        ink.set_if_neq(TextColor(colour));
        font.set_if_neq(text::bold_font(match view.frame.width() {
            700.0.. if !is_above => 36.0,
            300.0.. => 20.0,
            _ => 14.0,
        }));
    }
}

fn verdict(outcome: Option<&Outcome>, player: Option<&Player>) -> Option<(String, Color)> {
    Some(match (outcome, player) {
        (_, Some(Player { mass: None, .. })) => ("You were eaten".to_owned(), palette::DANGER),
        (None, _) => return None,
        (Some(Outcome { winner: None, .. }), _) => ("Out of time".to_owned(), palette::QUIET),
        (_, Some(_)) => ("You win!".to_owned(), palette::PLAYER),
        (Some(Outcome { winner: Some(team), .. }), None) => {
            (format!("{} wins!", subject(team)), team_colour(team))
        }
    })
}

/// Each piece's flight follows from its number and the time, so there is nothing to keep.
fn confetti(canvas: &mut Canvas, centre: Vec2, radius: f32, age: f32, colour: Color) {
    const GOLDEN_RATIO: f32 = 1.618_034;
    let progress = age / CONFETTI_SECONDS;
    if age == 0.0 || progress >= 1.0 {
        return;
    }
    let (flight, fade) = (1.0 - (1.0 - progress).powi(4), (3.0 * (1.0 - progress)).min(1.0));
    let reach = 60.0 + 0.45 * canvas.clip.size().min_element();
    canvas.circle(
        Shape::Ring,
        centre,
        radius + reach * flight,
        Pen::new(colour.with_alpha(0.6 * (1.0 - flight)), 5.0),
    );
    let colours = [colour, palette::GOLD, colour, palette::PLAYER, team_colour(&Team::White)];
    for (piece, colour) in (0..CONFETTI).map(|piece| piece as f32).zip(colours.into_iter().cycle())
    {
        let (way, vigour) =
            (Vec2::from_angle(piece * GOLDEN_RATIO * TAU), (piece * 0.754_877).fract());
        let at = centre
            + way * (radius + reach * flight * (0.1 + vigour))
            + Vec2::Y * 70.0 * progress * progress;
        let half = Vec2::from_angle(piece + 7.0 * age * (vigour - 0.5)) * reach / 90.0;
        canvas.span(
            Shape::Line,
            at - half,
            at + half,
            Pen::new(colour.with_alpha(fade), reach / 100.0),
        );
    }
}
