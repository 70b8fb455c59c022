//! Draws the labels that have room. Every letter has a dark outline, so it reads the same against any sky.

use bevy::prelude::*;

use super::{Figure, Label};
use crate::gui::{
    arcade::{
        art::{Art, Prop},
        camera::Viewport,
        view::{Layer, sized},
    },
    kit::{palette, text},
    services::screens::Screen,
};

/// Letters are scaled from one of two font sizes, since each size has an atlas of its own.
const SMALL: f32 = 18.0;
const LARGE: f32 = 48.0;

/// What one entity draws. It lasts for as long as some label needs just that, so words are shaped only once.
#[derive(Component, Clone, PartialEq)]
pub(super) enum Piece {
    Sign(Prop),
    Letters(String, TextFont),
}

/// The pieces of a label, each with its colour and its place.
fn pieces(label: Label, centre: Vec2, pixel: f32) -> Vec<(Piece, Color, Transform)> {
    let size = label.size;
    let font_size = if size / pixel < 1.4 * SMALL { SMALL } else { LARGE };
    let (mut top, mut pieces) = (centre.y + label.extent().y / 2.0, Vec::new());
    for figure in label.figures {
        let (extent, middle) = (size * figure.extent(), centre.x);
        let at = |x, depth: f32| {
            Transform::from_xyz(x, top - extent.y / 2.0, Layer::Words.depth() + depth)
        };
        let mut sign = |prop, x, width: f32| {
            let place = at(x, 0.0).with_scale(sized(0.93 * size * width / 2.0));
            pieces.push((Piece::Sign(prop), Color::WHITE, place));
        };
        let (words, colour, x) = match figure {
            Figure::Words(words, colour) => (words, colour, middle),
            Figure::Ore(ore) => {
                let half = size * Figure::NUGGET / 2.0;
                sign(Prop::Nugget, middle - extent.x / 2.0 + half, Figure::NUGGET);
                (ore.to_string(), palette::GOLD, middle + half)
            }
            Figure::Hits(hits) => {
                sign(Prop::Badge, middle, Figure::BADGE);
                (hits.to_string(), palette::TEXT, middle)
            }
        };
        for (font, colour, depth) in [
            (text::chisel_rim_font(font_size), palette::INK, 1.0),
            (text::chisel_font(font_size), colour, 2.0),
        ] {
            let place = at(x, depth).with_scale(Vec3::splat(size / font_size));
            pieces.push((
                Piece::Letters(words.clone(), font),
                colour.with_alpha(label.opacity),
                place,
            ));
        }
        top -= extent.y;
    }
    pieces
}

pub(super) fn draw(
    In(labels): In<Vec<(Label, Vec2)>>,
    mut commands: Commands,
    mut art: Art,
    viewport: Viewport,
    mut drawn: Query<(Entity, &Piece, &mut Transform, Option<&mut TextColor>)>,
) {
    let mut unused = Vec::from_iter(&mut drawn);
    let wanted = labels.into_iter().flat_map(|(label, at)| pieces(label, at, viewport.pixel()));
    for (piece, colour, place) in wanted {
        if let Some(same) = unused.iter().position(|&(_, drawn, ..)| *drawn == piece) {
            let (_, _, mut transform, ink) = unused.swap_remove(same);
            transform.set_if_neq(place);
            ink.map(|mut ink| ink.set_if_neq(TextColor(colour)));
            continue;
        }
        let mut new = commands.spawn((piece.clone(), place, DespawnOnExit(Screen::Arcade)));
        match piece {
            Piece::Sign(prop) => new.insert(art.prop(prop, colour)),
            Piece::Letters(words, font) => {
                new.insert((Text2d(words), font, TextColor(colour), text::centred()))
            }
        };
    }
    unused.into_iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
}
