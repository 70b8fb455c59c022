//! The pet: round, with ears and a smile.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{UNIT, faces::Mood, stone::Outlines, style::Style},
    kit::{
        drawing::sketch::{Sketch, arc, circle, polar, polyline},
        palette::{self, hex},
    },
};

pub const PET: Style = Style::creature(palette::PLAYER, pet, pet_face);

fn pet(sketch: &mut Sketch, _: &mut Outlines) {
    for centre in [polar(108.0, 0.15), polar(108.0, 0.35)] {
        sketch
            .fill(&circle(centre, 36.0), palette::INK)
            .fill(&circle(centre, 26.0), palette::PLAYER);
    }
    let body = circle(Vec2::ZERO, UNIT);
    sketch
        .stroke(&body, 14.0, palette::INK)
        .shade(&body, &|at| hex(0x2BB5C4).mix(&hex(0xB8FFF4), (at.y + UNIT) / (2.0 * UNIT)));
}

fn pet_face(sketch: &mut Sketch, mood: Mood) {
    for x in [-36.0, 36.0] {
        sketch.fill(&circle((x, 18.0), 17.0), palette::INK);
    }
    match mood {
        Mood::Eager => sketch.fill(&circle((0.0, -36.0), 32.0), palette::INK),
        _ => sketch.stroke(&polyline(arc((0.0, -6.0), 42.0, 0.6, 0.9)), 13.0, palette::INK),
    };
}
