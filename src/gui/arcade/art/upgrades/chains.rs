//! The signs of the tricks of the Chains build, and what is seen and heard as each works.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        boulders::PLAIN,
        feedback::{Feedback, Visual},
        signs::{CardLook, blast, boulder},
    },
    kit::{
        palette,
        sketch::{Sketch, circle, polar, polyline},
    },
    services::audio::{
        notes::{note, slide, tune},
        synth::{Note, Wave::*},
    },
};

pub const CLUSTER: CardLook = CardLook {
    sign: cluster,
    at_work: Feedback {
        visuals: &[],
        sound: || {
            [0.2, 0.24, 0.28]
                .map(|delay| Note { delay, ..note(Noise, 3200.0, 700.0, 0.07, 0.14) })
                .into()
        },
        shake: 0.0,
    },
};

fn cluster(sketch: &mut Sketch, colour: Color) {
    blast(sketch, Vec2::NEG_Y * 12.0, 42.0, palette::PLAYER);
    for turns in [0.25, 0.583, 0.917] {
        blast(sketch, polar(74.0, turns) - Vec2::Y * 12.0, 26.0, colour);
    }
}

pub const FROST: CardLook = CardLook {
    sign: frost,
    at_work: Feedback {
        visuals: &[Visual::Sparks { colour: palette::ICE, count: 3, speed: 70.0 }],
        sound: || vec![slide(Bell, [18, 18], 0, 0.25, 0.04)],
        shake: 0.0,
    },
};

fn frost(sketch: &mut Sketch, colour: Color) {
    sketch.stroke(&circle(Vec2::ZERO, 88.0), 7.0, colour);
    for turns in (0..6_u8).map(|arm| (f32::from(arm) + 0.5) / 6.0) {
        let barbs = [polar(62.0, turns - 0.05), polar(40.0, turns), polar(62.0, turns + 0.05)];
        sketch.stroke(&polyline([Vec2::ZERO, polar(68.0, turns)]), 9.0, palette::ICE).stroke(
            &polyline(barbs),
            8.0,
            palette::ICE,
        );
    }
}

pub const SALVAGE: CardLook = CardLook {
    sign: salvage,
    at_work: Feedback {
        visuals: &[Visual::Raised(
            50.0,
            &Visual::Words { words: "+1", colour: palette::GOLD, scale: 0.6 },
        )],
        sound: || tune(Pluck, &[8, 13], 0.06, 0.15),
        shake: 0.0,
    },
};

fn salvage(sketch: &mut Sketch, colour: Color) {
    for turns in [0.0, 0.167, 0.333, 0.5] {
        blast(sketch, polar(66.0, turns), 27.0, colour);
    }
    sketch.place(Prop::Round.sketch(), (0.0, -90.0), 4.2);
}

pub const SHRAPNEL: CardLook = CardLook {
    sign: shrapnel,
    at_work: Feedback {
        visuals: &[],
        sound: || vec![slide(Sine, [17, 12], 0, 0.1, 0.07)],
        shake: 0.0,
    },
};

fn shrapnel(sketch: &mut Sketch, colour: Color) {
    sketch.place(boulder(&PLAIN), (-42.0, -42.0), 0.48);
    for turns in [0.02, 0.125, 0.23] {
        let along = |distance| Vec2::splat(-42.0) + polar(distance, turns);
        sketch.stroke(&polyline([along(64.0), along(96.0)]), 8.0, colour).place(
            Prop::Debris.sketch(),
            along(118.0),
            0.17,
        );
    }
}
