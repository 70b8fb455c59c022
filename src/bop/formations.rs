//! The groups that levels are composed of. Aim alone would seldom make a meal or invite a chain.

use bevy::math::DVec2;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::{
    boulders::{Throw, falling_towards},
    tuning::{self, BUNKERS, FIELD},
};
use crate::physics::Kind;

/// Boulders set out from this height, or from beyond the sides.
const SKY: f64 = FIELD.y + 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Formation {
    Single(Kind),
    /// So many in a row, near enough for one blast to set off the next.
    Line(u32),
    /// So many whose paths meet high up.
    Crossing(u32),
    /// One that falls into the glutton's path, if there is a glutton.
    Morsel,
}

/// What a formation is thrown with.
pub(super) struct Thrower {
    pub dice: Xoshiro256PlusPlus,
    /// The level's speed of fall.
    pub pace: f64,
    /// The site of the bunker that it is aimed at.
    pub site: usize,
    /// The glutton's position and velocity.
    pub glutton: Option<(DVec2, DVec2)>,
}

impl Formation {
    /// How many plain boulders' worth of trouble it is.
    pub fn weight(self) -> f64 {
        match self {
            Self::Single(Kind::Plain) | Self::Morsel => 1.0,
            Self::Single(_) => 2.0,
            Self::Line(count) => 0.6 * f64::from(count),
            Self::Crossing(count) => f64::from(count),
        }
    }
}

impl Thrower {
    pub fn throw(mut self, formation: Formation) -> Vec<Throw> {
        match formation {
            Formation::Single(Kind::Bouncer) => vec![self.bouncer()],
            Formation::Single(kind) => vec![self.single(kind)],
            Formation::Line(count) => self.line(count),
            Formation::Crossing(count) => self.crossing(count),
            Formation::Morsel => vec![self.morsel()],
        }
    }

    fn radius(&mut self, kind: Kind) -> f64 {
        self.dice.random_range(tuning::traits(kind).radius)
    }

    fn single(&mut self, kind: Kind) -> Throw {
        let radius = self.radius(kind);
        // A glutton lingers at the top, so it keeps clear of the corners, where the score and buttons are.
        let (margin, fall) = if kind == Kind::Glutton {
            (330.0, tuning::GLUTTON_FALL)
        } else {
            (120.0, self.pace * tuning::traits(kind).pace)
        };
        let from = DVec2::new(self.dice.random_range(margin..FIELD.x - margin), FIELD.y + radius);
        Throw { kind, from, velocity: falling_towards(from, BUNKERS[self.site], fall), radius }
    }

    fn bouncer(&mut self) -> Throw {
        let radius = self.radius(Kind::Bouncer);
        let enters_left = self.dice.random();
        let (entry, wall) =
            if enters_left { (-radius, FIELD.x - radius) } else { (FIELD.x + radius, radius) };
        let from = DVec2::new(entry, self.dice.random_range(660.0..740.0));
        // Aimed at the bunker's mirror image in the far wall, it rebounds onto the bunker.
        let target = BUNKERS[self.site];
        let image = target.with_x(2.0 * wall - target.x);
        let velocity = falling_towards(from, image, self.pace * tuning::traits(Kind::Bouncer).pace);
        Throw { kind: Kind::Bouncer, from, velocity, radius }
    }

    fn line(&mut self, count: u32) -> Vec<Throw> {
        let half_length = f64::from(count - 1) / 2.0 * tuning::LINE_SPACING;
        let slope: f64 = self.dice.random_range(-0.9..0.9);
        let along = DVec2::new(1.0, slope).normalize();
        let margin = (half_length + 60.0).min(FIELD.x / 3.0);
        let middle = DVec2::new(
            self.dice.random_range(margin..FIELD.x - margin),
            SKY + along.y.abs() * half_length,
        );
        let velocity = falling_towards(middle, BUNKERS[self.site], self.pace);
        let throw = |place| {
            let from = middle + along * (f64::from(place) * tuning::LINE_SPACING - half_length);
            Throw { kind: Kind::Plain, from, velocity, radius: self.radius(Kind::Plain) }
        };
        (0..count).map(throw).collect()
    }

    fn crossing(&mut self, count: u32) -> Vec<Throw> {
        let meeting = DVec2::new(
            self.dice.random_range(380.0..FIELD.x - 380.0),
            self.dice.random_range(tuning::MEETING_HEIGHT),
        );
        let wait = (SKY - meeting.y) / self.pace;
        let throw = |place: u32| {
            let site = (self.site + place as usize) % BUNKERS.len();
            // A fourth comes down between two bunkers, so that no two share a path.
            let target =
                if place < 3 { BUNKERS[site] } else { BUNKERS[1].midpoint(BUNKERS[site & 2]) };
            let velocity = falling_towards(meeting, target, self.pace);
            // The first is the largest, so the fattened boulder heads for the chosen bunker.
            let radius = if place == 0 {
                tuning::traits(Kind::Plain).radius.end
            } else {
                self.radius(Kind::Plain)
            };
            Throw { kind: Kind::Plain, from: meeting - velocity * wait, velocity, radius }
        };
        (0..count).map(throw).collect()
    }

    fn morsel(&mut self) -> Throw {
        let single = self.single(Kind::Plain);
        let Some((position, velocity)) = self.glutton else {
            return single;
        };
        let wait = (single.from.y - position.y) / (self.pace + velocity.y);
        let meeting = position + velocity * wait;
        if !(300.0..FIELD.y - 80.0).contains(&meeting.y) {
            return single;
        }
        let slant = self.dice.random_range(-1.0..1.0) * (single.from.y - meeting.y);
        let from = single.from.with_x((meeting.x + slant).clamp(0.0, FIELD.x));
        Throw { from, velocity: falling_towards(from, meeting, self.pace), ..single }
    }
}
