//! The signs of the tricks of the Marksman build, and what is seen and heard as each works.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        boulders::PLAIN,
        feedback::{Feedback, Visual},
        signs::{CardLook, arrow, boulder},
    },
    kit::{
        palette,
        sketch::{Sketch, circle, polyline},
    },
    services::audio::{
        notes::{note, slide, tune},
        synth::{Note, Wave::*},
    },
};

pub const BULLSEYE: CardLook = CardLook {
    sign: bullseye,
    at_work: Feedback {
        visuals: &[Visual::Stamp {
            prop: Prop::Target,
            colour: palette::ICE,
            from: 14.0,
            to: 38.0,
        }],
        sound: || vec![slide(Bell, [15, 15], 0, 0.3, 0.09)],
        shake: 0.0,
    },
};

fn bullseye(sketch: &mut Sketch, colour: Color) {
    for (radius, fill) in [
        (90.0, colour),
        (70.0, palette::INK),
        (52.0, palette::TEXT),
        (34.0, palette::INK),
        (18.0, palette::DANGER),
    ] {
        sketch.fill(&circle(Vec2::ZERO, radius), fill);
    }
}

pub const LAST_STAND: CardLook = CardLook {
    sign: last_stand,
    at_work: Feedback {
        visuals: &[],
        sound: || vec![Note { delay: 0.06, ..slide(Reed, [8, 0], 0, 0.15, 0.1) }],
        shake: 0.0,
    },
};

fn last_stand(sketch: &mut Sketch, colour: Color) {
    sketch.place(Prop::Bunker.sketch(), (0.0, -62.0), 1.4);
    for side in [-1.0, 1.0] {
        arrow(sketch, Vec2::new(side * 14.0, -4.0), Vec2::new(side * 42.0, 86.0), colour);
    }
}

pub const MINE: CardLook = CardLook {
    sign: mine,
    at_work: Feedback { visuals: &[], sound: || tune(Sine, &[10, 10], 0.09, 0.05), shake: 0.0 },
};

fn mine(sketch: &mut Sketch, colour: Color) {
    sketch.place(Prop::DashedRing.sketch(), Vec2::ZERO, 0.92).place(
        Prop::Mine.sketch(),
        Vec2::ZERO,
        0.62,
    );
    sketch.fill(&circle(Vec2::ZERO, 17.0), colour);
}

pub const PIERCE: CardLook = CardLook {
    sign: pierce,
    at_work: Feedback {
        visuals: &[],
        sound: || vec![note(Hiss, 1200.0, 5000.0, 0.16, 0.14)],
        shake: 0.0,
    },
};

fn pierce(sketch: &mut Sketch, colour: Color) {
    sketch.place(boulder(&PLAIN), Vec2::splat(-8.0), 0.52);
    sketch.stroke(&polyline([Vec2::splat(-50.0), Vec2::splat(36.0)]), 22.0, palette::INK);
    arrow(sketch, Vec2::splat(-84.0), Vec2::splat(80.0), colour);
}
