//! The bosses, a file each, and what they share.

pub mod brood;
pub mod glutton;
pub mod maw;
pub mod twins;

use bevy::prelude::*;

use super::steering::Drift;
use crate::{
    bop::{
        Kind, boulders,
        field::{Field, Share},
        tick::{AddToTick, Step},
    },
    physics::{Position, Velocity},
};

/// A boss comes on this much faster until it is down to this height.
const ENTRANCE: f64 = 60.0;
const IN_VIEW: Share = Share(0.9);

/// Something done every `period` seconds, once its boulder is well in view.
#[derive(Clone, Copy)]
pub struct Rhythm {
    pub period: f64,
    pub elapsed: f64,
    pub beats: u32,
}

impl Rhythm {
    /// The first beat comes soon.
    pub const fn every(period: f64) -> Self {
        Self { period, elapsed: period - 0.5, beats: 0 }
    }

    /// Moves on by `seconds`. True if that brings a beat.
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.elapsed += seconds;
        let is_due = self.elapsed >= self.period;
        if is_due {
            (self.elapsed, self.beats) = (0.0, self.beats + 1);
        }
        is_due
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::SumDrift, speed_up_entrance).add_plugins((
        brood::plugin,
        twins::plugin,
        maw::plugin,
    ));
}

fn speed_up_entrance(
    field: Res<Field>,
    mut boulders: Query<(&Kind, &Position, &Velocity, &mut Drift)>,
) {
    for (&kind, position, velocity, mut drift) in &mut boulders {
        if boulders::row(kind).is_boss && position.y > field.y(IN_VIEW) {
            drift.0 += velocity.normalize_or_zero() * ENTRANCE;
        }
    }
}
