//! The signs of the fusions, and what is seen and heard as each works.

use bevy::prelude::*;

use crate::gui::{
    arcade::art::{
        Prop,
        boulders::{PET, PLAIN},
        feedback::{Feedback, Visual},
        signs::{CardLook, blast, boulder},
    },
    kit::{
        palette,
        sketch::{Sketch, circle, polar, polygon, polyline},
    },
    services::audio::{
        notes::{note, slide, tune},
        synth::Wave::*,
    },
};

pub const BLACK_HOLE: CardLook = CardLook {
    sign: black_hole,
    at_work: Feedback {
        visuals: &[Visual::Ring { colour: palette::ORCHID, from: 260.0, to: 30.0 }],
        sound: || vec![slide(Pad, [5, 0], 2, 2.2, 0.3), note(Noise, 900.0, 60.0, 2.0, 0.3)],
        shake: 0.4,
    },
};

fn black_hole(sketch: &mut Sketch, colour: Color) {
    sketch.place(Prop::Swirl.sketch(), Vec2::ZERO, 0.92);
    blast(sketch, Vec2::ZERO, 48.0, colour);
    sketch.fill(&circle(Vec2::ZERO, 42.0), Color::BLACK);
}

pub const DRAGON: CardLook = CardLook {
    sign: dragon,
    at_work: Feedback {
        visuals: &[
            Visual::Flash { colour: palette::EMBER, radius: 110.0, seconds: 0.35 },
            Visual::Sparks { colour: palette::EMBER, count: 8, speed: 260.0 },
        ],
        sound: || vec![slide(Brass, [3, 0], 2, 0.45, 0.3), note(Noise, 500.0, 2600.0, 0.5, 0.5)],
        shake: 0.45,
    },
};

fn dragon(sketch: &mut Sketch, colour: Color) {
    for (along, radius, colour) in
        [(2.0, 22.0, palette::GOLD), (24.0, 31.0, palette::EMBER), (52.0, 42.0, colour)]
    {
        blast(sketch, Vec2::splat(along), radius, colour);
    }
    sketch.place(boulder(&PET), Vec2::splat(-48.0), 0.42);
}

pub const JACKPOT: CardLook = CardLook {
    sign: jackpot,
    at_work: Feedback {
        visuals: &[Visual::Raised(
            -60.0,
            &Visual::Words { words: "JACKPOT", colour: palette::GOLD, scale: 0.7 },
        )],
        sound: || tune(Bell, &[13, 15, 13, 15, 18, 20], 0.05, 0.2),
        shake: 0.0,
    },
};

fn jackpot(sketch: &mut Sketch, colour: Color) {
    for turns in (0..5_u8).map(|coin| 0.25 + f32::from(coin) / 5.0) {
        sketch.stroke(&polyline([polar(30.0, turns), polar(66.0, turns)]), 10.0, colour);
        sketch.place(Prop::Coin.sketch(), polar(74.0, turns), 0.22);
    }
    sketch.place(Prop::Coin.sketch(), Vec2::ZERO, 0.36);
}

pub const SALVO: CardLook = CardLook {
    sign: salvo,
    at_work: Feedback {
        visuals: &[Visual::Flash { colour: palette::ORCHID, radius: 90.0, seconds: 0.25 }],
        sound: || vec![note(Noise, 1600.0, 90.0, 0.35, 0.3), note(Sine, 110.0, 40.0, 0.3, 0.25)],
        shake: 0.3,
    },
};

fn salvo(sketch: &mut Sketch, colour: Color) {
    let burst = Vec2::new(0.0, 48.0);
    for x in [-68.0, 0.0, 68.0] {
        sketch.stroke(&polyline([Vec2::new(x, -60.0), burst]), 8.0, palette::TEXT);
        sketch.place(Prop::Bunker.sketch(), (x, -76.0), 0.72);
    }
    blast(sketch, burst, 44.0, colour);
}

pub const SHATTER: CardLook = CardLook {
    sign: shatter,
    at_work: Feedback {
        visuals: &[Visual::Ring { colour: palette::ICE, from: 20.0, to: 110.0 }],
        sound: || {
            [tune(Bell, &[20, 17, 19], 0.03, 0.12), vec![note(Hiss, 8000.0, 3000.0, 0.2, 0.2)]]
                .concat()
        },
        shake: 0.0,
    },
};

fn shatter(sketch: &mut Sketch, colour: Color) {
    blast(sketch, Vec2::ZERO, 22.0, colour);
    for turns in (0..6_u8).map(|icicle| f32::from(icicle) / 6.0) {
        let icicle = [
            polar(34.0, turns),
            polar(50.0, turns + 0.05),
            polar(98.0, turns),
            polar(50.0, turns - 0.05),
        ];
        sketch.fill(&polygon(icicle), palette::ICE);
    }
}

pub const THUNDERBOLT: CardLook = CardLook {
    sign: thunderbolt,
    at_work: Feedback {
        visuals: &[Visual::Sparks { colour: palette::ORCHID, count: 3, speed: 160.0 }],
        sound: || vec![note(Hiss, 6000.0, 900.0, 0.14, 0.2), note(Reed, 1300.0, 90.0, 0.1, 0.08)],
        shake: 0.0,
    },
};

fn thunderbolt(sketch: &mut Sketch, colour: Color) {
    let corners = [(-66.0, -66.0), (-22.0, 18.0), (24.0, -24.0), (66.0, 66.0)];
    for corner in [corners[0], corners[3]] {
        sketch.place(boulder(&PLAIN), corner, 0.3);
    }
    sketch.stroke(&polyline(corners), 24.0, colour).stroke(&polyline(corners), 9.0, Color::WHITE);
}
