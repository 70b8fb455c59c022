//! The signs of the upgrades that belong to no build, and what is seen and heard as each works.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        feedback::Feedback,
        signs::{CardLook, blast},
    },
    kit::{
        palette,
        sketch::{Sketch, arc, polar, polygon, polyline},
    },
};

pub const FASTER_MISSILES: CardLook = CardLook { sign: faster_missiles, at_work: Feedback::NONE };

fn faster_missiles(sketch: &mut Sketch, colour: Color) {
    for (x, length) in [(-38.0, 45.0), (0.0, 55.0), (38.0, 45.0)] {
        sketch.stroke(&polyline([(x, -88.0), (x, length - 88.0)]), 9.0, colour);
    }
    sketch.fill(
        &polygon([
            (-42.0, -24.0),
            (-20.0, 10.0),
            (-20.0, 52.0),
            (0.0, 92.0),
            (20.0, 52.0),
            (20.0, 10.0),
            (42.0, -24.0),
        ]),
        palette::TEXT,
    );
}

pub const FASTER_RELOAD: CardLook = CardLook { sign: faster_reload, at_work: Feedback::NONE };

fn faster_reload(sketch: &mut Sketch, colour: Color) {
    sketch
        .stroke(&polyline(arc(Vec2::ZERO, 78.0, 0.36, 1.16)), 10.0, colour)
        .fill(&polygon([polar(56.0, 0.15), polar(100.0, 0.15), polar(80.0, 0.24)]), colour);
    for x in [-20.0, 20.0] {
        sketch.place(Prop::Round.sketch(), (x, -36.0), 3.0);
    }
}

pub const LONGER_CHAINS: CardLook = CardLook { sign: longer_chains, at_work: Feedback::NONE };

fn longer_chains(sketch: &mut Sketch, _: Color) {
    for (along, colour) in [(-48.0, palette::GOLD), (0.0, palette::EMBER), (48.0, palette::ORCHID)]
    {
        blast(sketch, Vec2::new(along, 0.8 * along), 42.0, colour);
    }
}

pub const REBUILD: CardLook = CardLook { sign: rebuild, at_work: Feedback::NONE };

fn rebuild(sketch: &mut Sketch, _: Color) {
    sketch
        .place(Prop::Bunker.sketch(), (0.0, -30.0), 1.25)
        .stroke(&polyline([(-24.0, 58.0), (24.0, 58.0)]), 14.0, palette::LIME)
        .stroke(&polyline([(0.0, 34.0), (0.0, 82.0)]), 14.0, palette::LIME);
}

pub const SHIELDS: CardLook = CardLook { sign: shields, at_work: Feedback::NONE };

fn shields(sketch: &mut Sketch, _: Color) {
    sketch.place(Prop::Bunker.sketch(), (0.0, -22.0), 1.15).place(
        Prop::Shield.sketch(),
        (0.0, -20.0),
        1.38,
    );
}

pub const WIDER_BLAST: CardLook = CardLook { sign: wider_blast, at_work: Feedback::NONE };

fn wider_blast(sketch: &mut Sketch, colour: Color) {
    blast(sketch, Vec2::ZERO, 52.0, colour);
    for turns in [0.125, 0.375, 0.625, 0.875] {
        let arrow = [polar(78.0, turns - 0.04), polar(98.0, turns), polar(78.0, turns + 0.04)];
        sketch.stroke(&polyline(arrow), 10.0, palette::TEXT);
    }
}
