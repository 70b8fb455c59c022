//! How each boss looks and sounds, a file each; and the stages of a fight, which they share.

pub mod brood;
pub mod glutton;
pub mod maw;
pub mod twins;

use super::feedback::{Feedback, Visual};
use crate::{
    bop::messages::Stage,
    gui::{
        kit::palette,
        services::audio::{
            notes::{later, note, roar, slide, tune},
            synth::Wave::*,
        },
    },
};

pub const fn feedback(stage: Stage) -> &'static Feedback {
    match stage {
        Stage::Entering | Stage::Attacking => &Feedback::NONE,
        Stage::WindingUp => &WINDING_UP,
        Stage::Open => &OPEN,
        Stage::Reeling => &REELING,
        Stage::Dying => &DYING,
    }
}

const WINDING_UP: Feedback = Feedback {
    visuals: &[Visual::Ring { colour: palette::DANGER, from: 260.0, to: 80.0 }],
    sound: || vec![slide(Brass, [0, 5], 2, 1.3, 0.22)],
    shake: 0.3,
};

const OPEN: Feedback = Feedback {
    visuals: &[Visual::Ring { colour: palette::GOLD, from: 70.0, to: 190.0 }],
    sound: || tune(Bell, &[10, 13, 15], 0.06, 0.35),
    shake: 0.0,
};

const REELING: Feedback = Feedback {
    visuals: &[
        Visual::Flash { colour: palette::GOLD, radius: 330.0, seconds: 0.45 },
        Visual::Debris { colour: palette::TEXT, count: 22, speed: 430.0 },
    ],
    sound: || [vec![note(Noise, 2400.0, 60.0, 0.9, 0.7)], later(0.15, roar([8, 2], 0.9))].concat(),
    shake: 0.8,
};

const DYING: Feedback = Feedback {
    visuals: &[
        Visual::Flash { colour: palette::TEXT, radius: 600.0, seconds: 0.5 },
        Visual::Ring { colour: palette::GOLD, from: 80.0, to: 700.0 },
    ],
    sound: || [vec![note(Noise, 3000.0, 40.0, 2.2, 0.7)], roar([10, 0], 2.6)].concat(),
    shake: 1.0,
};
