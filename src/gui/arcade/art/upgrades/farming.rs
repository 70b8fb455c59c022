//! The signs of the tricks of the Farming build, and what is seen and heard as each works.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        boulders::{self, PLAIN},
        feedback::{Feedback, Visual},
        signs::{CardLook, boulder},
    },
    kit::{
        palette,
        sketch::{Sketch, circle, polar, polygon, polyline},
    },
    services::audio::{
        notes::{slide, tune},
        synth::Wave::*,
    },
};

pub const GREED: CardLook = CardLook {
    sign: greed,
    at_work: Feedback {
        visuals: &[Visual::Sparks { colour: palette::LIME, count: 9, speed: 200.0 }],
        sound: || tune(Bell, &[13, 15], 0.07, 0.3),
        shake: 0.0,
    },
};

fn greed(sketch: &mut Sketch, colour: Color) {
    for at in [(-44.0, -40.0), (44.0, -40.0), (0.0, 36.0)].map(Vec2::from) {
        let gem = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
            .map(|way| at + way * Vec2::new(17.0, 26.0));
        sketch
            .fill(&circle(at, 50.0), palette::INK)
            .fill(&circle(at, 44.0), colour)
            .fill(&polygon(gem), palette::INK);
    }
}

pub const INDIGESTION: CardLook = CardLook {
    sign: indigestion,
    at_work: Feedback {
        visuals: &[Visual::Debris { colour: palette::LIME, count: 16, speed: 380.0 }],
        sound: || vec![slide(Reed, [2, 0], 2, 0.4, 0.35)],
        shake: 0.0,
    },
};

fn indigestion(sketch: &mut Sketch, colour: Color) {
    let burst = (0..20_u8)
        .map(|point| polar([97.0, 62.0][usize::from(point % 2)], f32::from(point) / 20.0));
    sketch.fill(&polygon(burst), colour).place(boulder(&PLAIN), Vec2::ZERO, 0.52).place(
        Prop::Seams.sketch(),
        Vec2::ZERO,
        0.52,
    );
}

pub const LURE: CardLook = CardLook {
    sign: lure,
    at_work: Feedback { visuals: &[], sound: || vec![slide(Pad, [8, 3], 0, 0.7, 0.1)], shake: 0.0 },
};

fn lure(sketch: &mut Sketch, colour: Color) {
    let spiral = (0..60_u8).map(f32::from).map(|step| polar(4.0 + 1.1 * step, step / 26.0));
    sketch.stroke(&polyline(spiral), 10.0, colour);
    sketch.place(boulder(&PLAIN), (-68.0, 66.0), 0.26).place(boulder(&PLAIN), (68.0, -66.0), 0.26);
}

pub const PET: CardLook = CardLook {
    sign: pet,
    at_work: Feedback {
        visuals: &[Visual::Sparks { colour: palette::PLAYER, count: 4, speed: 110.0 }],
        sound: || tune(Sine, &[11, 14], 0.07, 0.1),
        shake: 0.0,
    },
};

fn pet(sketch: &mut Sketch, colour: Color) {
    sketch.stroke(&circle(Vec2::ZERO, 92.0), 7.0, colour).place(
        boulder(&boulders::PET),
        (0.0, -6.0),
        0.6,
    );
}
