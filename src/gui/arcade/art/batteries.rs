//! How each battery looks and sounds.

use bevy::prelude::*;

use super::{
    Prop,
    boulders::PLAIN,
    feedback::{Feedback, Visual},
    signs::{arrow, blast, boulder},
};
use crate::gui::{
    kit::{
        palette::{self, hex},
        sketch::{Sketch, arc, circle, polar, polyline},
    },
    services::audio::{
        notes::{later, note, slide},
        synth::{Note, Wave::*},
    },
};

pub struct BatteryLook {
    /// Of its shots, and of the rounds in its magazines.
    pub colour: Color,
    /// Draws its picture for the menus, in that colour.
    pub(super) sign: fn(&mut Sketch, Color),
    /// Draws a turret's barrel, from the origin to the right, in field units.
    pub(super) barrel: fn(&mut Sketch, Color),
    pub launch: fn() -> Vec<Note>,
    pub burst: Feedback,
}

pub const MISSILES: BatteryLook = BatteryLook {
    colour: palette::PLAYER,
    sign: missiles_sign,
    barrel: missiles_barrel,
    launch: || vec![note(Reed, 880.0, 240.0, 0.17, 0.11), note(Noise, 5000.0, 1200.0, 0.2, 0.14)],
    burst: Feedback {
        visuals: &[Visual::Flash { colour: Color::WHITE, radius: 70.0, seconds: 0.2 }],
        sound: || vec![note(Noise, 1800.0, 120.0, 0.5, 0.45), note(Sine, 130.0, 45.0, 0.3, 0.3)],
        shake: 0.0,
    },
};

fn missiles_sign(sketch: &mut Sketch, colour: Color) {
    blast(sketch, Vec2::new(0.0, 32.0), 60.0, colour);
    sketch.stroke(&polyline([(0.0, -90.0), (0.0, -56.0)]), 10.0, colour);
    sketch.place(Prop::Round.sketch(), (0.0, -44.0), 3.4);
}

fn missiles_barrel(sketch: &mut Sketch, colour: Color) {
    let tube = polyline([(0.0, 0.0), (31.0, 0.0)]);
    sketch.stroke(&tube, 13.0, palette::INK).stroke(&tube, 8.0, hex(0xDDF7F5));
    sketch.fill(&circle((31.0, 0.0), 4.0), colour);
}

pub const RAILGUN: BatteryLook = BatteryLook {
    colour: palette::ICE,
    sign: railgun_sign,
    barrel: railgun_barrel,
    launch: || vec![note(Bell, 2600.0, 180.0, 0.28, 0.2), note(Hiss, 7000.0, 1500.0, 0.12, 0.25)],
    burst: Feedback {
        visuals: &[Visual::Sparks { colour: palette::ICE, count: 3, speed: 190.0 }],
        sound: || vec![note(Noise, 5000.0, 1400.0, 0.07, 0.2)],
        shake: 0.0,
    },
};

fn railgun_sign(sketch: &mut Sketch, colour: Color) {
    for along in [-48.0, 0.0, 48.0] {
        sketch.place(boulder(&PLAIN), Vec2::splat(along), 0.3);
    }
    let beam = polyline([Vec2::splat(-88.0), Vec2::splat(88.0)]);
    sketch.stroke(&beam, 22.0, colour.with_alpha(0.55)).stroke(&beam, 8.0, Color::WHITE);
}

fn railgun_barrel(sketch: &mut Sketch, colour: Color) {
    for side in [-5.0, 5.0] {
        let rail = polyline([(0.0, side), (46.0, side)]);
        sketch.stroke(&rail, 8.0, palette::INK).stroke(&rail, 4.0, palette::TEXT);
    }
    sketch.stroke(&polyline([(8.0, 0.0), (38.0, 0.0)]), 3.0, colour);
}

pub const FLAK: BatteryLook = BatteryLook {
    colour: palette::LIME,
    sign: flak_sign,
    barrel: flak_barrel,
    launch: || {
        let pop = |delay| later(delay, vec![note(Noise, 1500.0, 300.0, 0.06, 0.3)]);
        [0.0, 0.035, 0.07].map(pop).concat()
    },
    burst: Feedback {
        visuals: &[Visual::Debris { colour: palette::LIME, count: 2, speed: 150.0 }],
        sound: || vec![note(Noise, 900.0, 150.0, 0.18, 0.22)],
        shake: 0.0,
    },
};

fn flak_sign(sketch: &mut Sketch, colour: Color) {
    let muzzle = Vec2::new(0.0, -86.0);
    for turns in [0.175, 0.25, 0.325] {
        sketch.stroke(&polyline([muzzle, muzzle + polar(96.0, turns)]), 8.0, palette::TEXT);
        blast(sketch, muzzle + polar(136.0, turns), 31.0, colour);
    }
}

fn flak_barrel(sketch: &mut Sketch, colour: Color) {
    for turns in [-0.06, 0.06, 0.0] {
        let tube = polyline([Vec2::ZERO, polar(27.0, turns)]);
        sketch.stroke(&tube, 10.0, palette::INK).stroke(&tube, 6.0, palette::TEXT);
        sketch.fill(&circle(polar(27.0, turns), 3.0), colour);
    }
}

pub const GRAVITY: BatteryLook = BatteryLook {
    colour: palette::ORCHID,
    sign: gravity_sign,
    barrel: gravity_barrel,
    launch: || vec![note(Sine, 140.0, 420.0, 0.22, 0.3)],
    burst: Feedback { visuals: &[], sound: || vec![slide(Pad, [0, 7], 1, 0.85, 0.14)], shake: 0.0 },
};

pub const COLLAPSED: Feedback = Feedback {
    visuals: &[
        Visual::Flash { colour: palette::ORCHID, radius: 110.0, seconds: 0.25 },
        Visual::Ring { colour: palette::ORCHID, from: 10.0, to: 80.0 },
    ],
    sound: || vec![note(Sine, 190.0, 35.0, 0.3, 0.5), note(Noise, 700.0, 80.0, 0.25, 0.3)],
    shake: 0.1,
};

fn gravity_sign(sketch: &mut Sketch, colour: Color) {
    blast(sketch, Vec2::ZERO, 24.0, colour);
    for turns in [0.25, 0.583, 0.917] {
        sketch.place(boulder(&PLAIN), polar(76.0, turns), 0.22);
        arrow(sketch, polar(50.0, turns), polar(26.0, turns), colour);
    }
}

fn gravity_barrel(sketch: &mut Sketch, colour: Color) {
    for part in [polyline([(0.0, 0.0), (20.0, 0.0)]), polyline(arc((35.0, 0.0), 14.0, 0.22, 0.78))]
    {
        sketch.stroke(&part, 9.0, palette::INK).stroke(&part, 5.0, palette::TEXT);
    }
    sketch.fill(&circle((35.0, 0.0), 6.0), colour);
}
