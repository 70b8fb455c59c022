//! Stray comets: a level sends comets on top of its formations.

use bevy::prelude::*;
use rand::RngExt;

use super::RuleRow;
use crate::bop::{
    Kind,
    levels::{Level, formations::Formation},
    run::{RngStream, Run},
    tuning,
};

pub const ROW: RuleRow = RuleRow::new("Stray comets", "Comets streak in all through each level");

/// A level sends so many, and so many more for each level of the run.
const FIRST_COMETS: f64 = 1.0;
const COMETS_A_LEVEL: f64 = 0.23;

pub(crate) fn plan(run: Res<Run>, mut level: ResMut<Level>) {
    if level.time != tuning::TICK {
        return;
    }
    let mut rng = run.rng(RngStream::Strays);
    let comets = (FIRST_COMETS + COMETS_A_LEVEL * f64::from(run.figures.level)) as u32;
    for comet in 0..comets {
        let share = (f64::from(comet) + rng.random::<f64>()) / f64::from(comets);
        let time = tuning::LULL + share * tuning::SENDING_TIME;
        level.add(time, Formation::Of(Kind::Comet), rng.random_range(0..3), rng.random());
    }
}
