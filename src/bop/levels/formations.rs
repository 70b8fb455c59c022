//! The groups that levels are composed of. Aim alone would seldom make a meal or invite a chain.

use std::f64::consts::TAU;

use bevy::math::DVec2;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::bop::{
    Kind,
    boulders::{
        self, Throw, falling_towards, lobbed_towards,
        rows::{Company, Entry, KindRow, PLAIN},
    },
    tuning::{self, BUNKERS, FIELD},
};

/// Boulders set out from this height, or from beyond the sides.
const SKY: f64 = FIELD.y + 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Formation {
    /// One of a kind, with the company that its row gives it.
    Of(Kind),
    /// So many in a row, near enough for one blast to set off the next.
    Line(u32),
    /// So many whose paths meet high up.
    Crossing(u32),
    /// One that falls into the boss's path, if there is a boss.
    BossFood,
}

/// What a formation is thrown with.
pub(crate) struct Thrower {
    pub rng: Xoshiro256PlusPlus,
    /// The level's speed of fall.
    pub pace: f64,
    pub heavy_chance: f64,
    /// The site of the bunker that it is aimed at.
    pub site: usize,
    /// The boss's position and velocity.
    pub boss: Option<(DVec2, DVec2)>,
}

impl Formation {
    /// How many plain boulders' worth of trouble it is.
    pub fn weight(self) -> f64 {
        match self {
            Self::Of(kind) => boulders::row(kind).trouble,
            Self::BossFood => 1.0,
            Self::Line(count) => 0.6 * f64::from(count),
            Self::Crossing(count) => f64::from(count),
        }
    }
}

impl Thrower {
    pub fn throw(mut self, formation: Formation) -> Vec<Throw> {
        match formation {
            Formation::Of(kind) => self.with_company(boulders::row(kind)),
            Formation::Line(count) => self.line(count),
            Formation::Crossing(count) => self.crossing(count),
            Formation::BossFood => vec![self.boss_food()],
        }
    }

    fn radius(&mut self, row: &KindRow) -> f64 {
        self.rng.random_range(row.radius.clone())
    }

    fn radius_if_heavy(&mut self, row: &KindRow) -> f64 {
        let radius = self.radius(row);
        let is_heavy = row.can_be_heavy && self.rng.random_bool(self.heavy_chance);
        if is_heavy { (radius * radius + tuning::CHIP).sqrt() } else { radius }
    }

    fn single(&mut self, row: &KindRow) -> Throw {
        let radius = self.radius_if_heavy(row);
        let (from, target) = match row.entry {
            Entry::Above { margin } => {
                let x = self.rng.random_range(margin..FIELD.x - margin);
                (DVec2::new(x, FIELD.y + radius), BUNKERS[self.site])
            }
            Entry::Rebounding => self.rebounding_course(radius),
            Entry::Middle => (DVec2::new(FIELD.x / 2.0, FIELD.y + radius), BUNKERS[1]),
            Entry::Lobbed => return self.lob(row, radius),
        };
        let velocity = falling_towards(from, target, row.fall_speed(self.pace));
        Throw { kind: row.kind, from, velocity, radius }
    }

    fn with_company(&mut self, row: &KindRow) -> Vec<Throw> {
        let first = self.single(row);
        let (target, fall) = (BUNKERS[self.site], -first.velocity.y);
        let turn = self.rng.random_range(0.0..TAU);
        let around = |place: u32, count: u32| {
            let (sin, cos) = libm::sincos(turn + TAU * f64::from(place) / f64::from(count));
            DVec2::new(cos, sin)
        };
        // Far enough up that none of the group appears in mid-air.
        let raised = |by: f64| first.from - first.velocity * (by / fall);
        match row.company {
            Company::None => vec![first],
            Company::Flurry(count) => {
                // They close on their middle, and would all be there at this height.
                let (middle, meeting) = (raised(70.0), target.lerp(first.from, 0.1));
                let flake = |place| {
                    let from = middle
                        + around(place, count)
                            * DVec2::new(95.0, 60.0)
                            * self.rng.random_range(0.7..1.0);
                    let velocity = (meeting - from) * (fall / (middle.y - meeting.y));
                    Throw { from, velocity, radius: self.radius(row), ..first }
                };
                (0..count).map(flake).collect()
            }
            Company::Escort => {
                let side = if first.from.x < FIELD.x / 2.0 { 1.0 } else { -1.0 };
                let from = first.from + DVec2::X * side * tuning::LINE_SPACING;
                vec![first, Throw { kind: Kind::Plain, from, radius: self.radius(&PLAIN), ..first }]
            }
            Company::Among(count, distance) => {
                let middle = raised(0.4 * distance);
                let companion = |place| {
                    let way = (around(place, count) * DVec2::new(1.0, 0.4)).normalize();
                    let from = middle + way.with_y(way.y.max(-0.4)) * distance;
                    let velocity = falling_towards(from, target, fall);
                    Throw { kind: Kind::Plain, from, velocity, radius: self.radius(&PLAIN) }
                };
                [Throw { from: middle, ..first }]
                    .into_iter()
                    .chain((0..count).map(companion))
                    .collect()
            }
            Company::Twin => {
                let over = |bunker: DVec2| Throw {
                    from: first.from.with_x(bunker.x),
                    velocity: DVec2::NEG_Y * fall,
                    ..first
                };
                vec![over(BUNKERS[0]), over(BUNKERS[2])]
            }
        }
    }

    /// From well to one side of its bunker, so that the arc can be read.
    fn lob(&mut self, row: &KindRow, radius: f64) -> Throw {
        let (target, away) = (BUNKERS[self.site], self.rng.random_range(260.0..520.0));
        let is_from_left = if self.site == 1 { self.rng.random() } else { self.site == 2 };
        let from =
            DVec2::new(target.x + if is_from_left { -away } else { away }, tuning::LOB_START);
        let velocity = lobbed_towards(from, target, row.fall_speed(self.pace));
        Throw { kind: row.kind, from, velocity, radius }
    }

    /// Where to start and what to head for.
    fn rebounding_course(&mut self, radius: f64) -> (DVec2, DVec2) {
        let enters_left = self.rng.random();
        let (entry, wall) =
            if enters_left { (-radius, FIELD.x - radius) } else { (FIELD.x + radius, radius) };
        let from = DVec2::new(entry, self.rng.random_range(660.0..740.0));
        // Aimed at the bunker's mirror image in the far wall, it rebounds onto the bunker.
        let target = BUNKERS[self.site];
        (from, target.with_x(2.0 * wall - target.x))
    }

    fn line(&mut self, count: u32) -> Vec<Throw> {
        let half_length = f64::from(count - 1) / 2.0 * tuning::LINE_SPACING;
        let slope: f64 = self.rng.random_range(-0.9..0.9);
        let along = DVec2::new(1.0, slope).normalize();
        let margin = (half_length + 60.0).min(FIELD.x / 3.0);
        let middle = DVec2::new(
            self.rng.random_range(margin..FIELD.x - margin),
            SKY + along.y.abs() * half_length,
        );
        let velocity = falling_towards(middle, BUNKERS[self.site], self.pace);
        let throw = |place| {
            let from = middle + along * (f64::from(place) * tuning::LINE_SPACING - half_length);
            Throw { kind: Kind::Plain, from, velocity, radius: self.radius(&PLAIN) }
        };
        (0..count).map(throw).collect()
    }

    fn crossing(&mut self, count: u32) -> Vec<Throw> {
        let meeting = DVec2::new(
            self.rng.random_range(380.0..FIELD.x - 380.0),
            self.rng.random_range(tuning::MEETING_HEIGHT),
        );
        let wait = (SKY - meeting.y) / self.pace;
        let throw = |place: u32| {
            let site = (self.site + place as usize) % BUNKERS.len();
            // A fourth comes down between two bunkers, so that no two share a path.
            let target =
                if place < 3 { BUNKERS[site] } else { BUNKERS[1].midpoint(BUNKERS[site & 2]) };
            let velocity = falling_towards(meeting, target, self.pace);
            // The first is the largest, so the fattened boulder heads for the chosen bunker.
            let radius = if place == 0 { PLAIN.radius.end } else { self.radius(&PLAIN) };
            Throw { kind: Kind::Plain, from: meeting - velocity * wait, velocity, radius }
        };
        (0..count).map(throw).collect()
    }

    fn boss_food(&mut self) -> Throw {
        let single = self.single(&PLAIN);
        let Some((position, velocity)) = self.boss else {
            return single;
        };
        let wait = (single.from.y - position.y) / (self.pace + velocity.y);
        let meeting = position + velocity * wait;
        if !(300.0..FIELD.y - 80.0).contains(&meeting.y) {
            return single;
        }
        let slant = self.rng.random_range(-1.0..1.0) * (single.from.y - meeting.y);
        let from = single.from.with_x((meeting.x + slant).clamp(0.0, FIELD.x));
        Throw { from, velocity: falling_towards(from, meeting, self.pace), ..single }
    }
}
