//! The sign of each of the ladder's rules, and what is seen and heard of it.

use bevy::prelude::*;

use super::{
    Prop,
    bosses::glutton::GLUTTON,
    boulders::{COMET, PLAIN},
    feedback::{Feedback, Visual},
    signs::{CardLook, arrow, boulder},
};
use crate::gui::{
    kit::{
        palette,
        sketch::{Sketch, circle, polyline},
    },
    services::audio::{notes::slide, synth::Wave::*},
};

pub const AFTERSHOCKS: CardLook = CardLook { sign: aftershocks, at_work: Feedback::NONE };

fn aftershocks(sketch: &mut Sketch, colour: Color) {
    let tremor = (0..9_u8)
        .map(|peak| (23.0 * f32::from(peak) - 92.0, [-68.0, -34.0][usize::from(peak % 2)]));
    sketch.stroke(&polyline(tremor), 11.0, colour).place(boulder(&PLAIN), (0.0, 26.0), 0.48);
}

pub const CROSSWIND: CardLook = CardLook { sign: crosswind, at_work: Feedback::NONE };

fn crosswind(sketch: &mut Sketch, colour: Color) {
    let course =
        (0..=24_u8).map(f32::from).map(|step| (56.0 * (step / 3.0).sin(), 90.0 - 5.5 * step));
    sketch.stroke(&polyline(course), 12.0, colour).place(boulder(&PLAIN), (52.0, -58.0), 0.34);
}

pub const FREE_FALL: CardLook = CardLook { sign: free_fall, at_work: Feedback::NONE };

fn free_fall(sketch: &mut Sketch, colour: Color) {
    sketch.place(boulder(&PLAIN), (0.0, -46.0), 0.46);
    for (x, tip) in [(-70.0, -30.0), (0.0, 14.0), (70.0, -30.0)] {
        arrow(sketch, Vec2::new(x, 88.0), Vec2::new(x, tip), colour);
    }
}

pub const HEAVY_ROCK: CardLook = CardLook { sign: heavy_rock, at_work: Feedback::NONE };

fn heavy_rock(sketch: &mut Sketch, colour: Color) {
    sketch.stroke(&circle(Vec2::ZERO, 86.0), 16.0, colour).place(boulder(&PLAIN), Vec2::ZERO, 0.7);
}

pub const HUNGER: CardLook = CardLook { sign: hunger, at_work: Feedback::NONE };

fn hunger(sketch: &mut Sketch, colour: Color) {
    sketch
        .place(boulder(&PLAIN), (-42.0, 18.0), 0.52)
        .place(Prop::Face.sketch(), (-42.0, 18.0), 0.52)
        .place(boulder(&PLAIN), (70.0, 18.0), 0.26);
    arrow(sketch, Vec2::new(-50.0, -66.0), Vec2::new(60.0, -66.0), colour);
}

pub const LAST_GASP: CardLook = CardLook {
    sign: last_gasp,
    at_work: Feedback {
        visuals: &[Visual::Words { words: "LAST GASP", colour: palette::DANGER, scale: 1.2 }],
        sound: || vec![slide(Brass, [0, 7], 2, 1.0, 0.3)],
        shake: 0.6,
    },
};

fn last_gasp(sketch: &mut Sketch, colour: Color) {
    sketch.place(boulder(&GLUTTON), (0.0, -26.0), 0.62);
    for x in [-84.0, -38.0, 8.0, 54.0] {
        sketch.stroke(
            &polyline([(x, 74.0), (x + 28.0, 74.0)]),
            16.0,
            if x < -50.0 { colour } else { palette::EDGE },
        );
    }
}

pub const SHORT_SUPPLY: CardLook = CardLook { sign: short_supply, at_work: Feedback::NONE };

fn short_supply(sketch: &mut Sketch, colour: Color) {
    for x in [-62.0, 0.0, 62.0] {
        sketch.place(Prop::Round.sketch(), (x, -56.0), 4.6);
    }
    for side in [-1.0, 1.0] {
        sketch.stroke(&polyline([(34.0, 56.0 * side), (90.0, -56.0 * side)]), 15.0, colour);
    }
}

pub const STRAYS: CardLook = CardLook { sign: strays, at_work: Feedback::NONE };

fn strays(sketch: &mut Sketch, colour: Color) {
    for head in [(-58.0, -30.0), (2.0, -66.0), (26.0, 10.0)].map(Vec2::from) {
        sketch.stroke(&polyline([head, head + Vec2::new(56.0, 76.0)]), 10.0, colour).place(
            boulder(&COMET),
            head,
            0.22,
        );
    }
}
