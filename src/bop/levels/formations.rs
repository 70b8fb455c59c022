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
    field::{Field, Share},
    tuning,
};

/// Lines and crossings set out this far above the field.
pub(super) const ABOVE_FIELD: f64 = 30.0;
/// The paths of a crossing meet between these heights, and at least this far from either side.
const MEETING_HEIGHTS: [Share; 2] = [Share(0.56), Share(0.74)];
const MEETING_MARGIN: Share = Share(0.32);
/// They take at least so many seconds to get there, so that on any level it is a bet.
const LEAST_WAIT: f64 = 1.8;
/// A bouncer comes in from the side between these heights.
const BOUNCER_HEIGHTS: [Share; 2] = [Share(0.825), Share(0.925)];
/// A lob rises between these distances to one side of its bunker.
const LOB_DISTANCES: [Share; 2] = [Share(0.22), Share(0.43)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Formation {
    /// One of a kind, with the company that its row gives it.
    Of(Kind),
    /// So many in a row, near enough for one blast to set off the next.
    Line(u32),
    /// So many whose paths meet high up. The last is of this kind.
    Crossing(u32, Kind),
    /// So many in a column, which will land clear of the bunkers.
    Scree(u32),
}

/// What a formation is thrown with.
pub(crate) struct Thrower {
    pub field: Field,
    pub rng: Xoshiro256PlusPlus,
    /// The level's speed of fall.
    pub pace: f64,
    /// As [`tuning::heaviness`].
    pub heaviness: f64,
    /// The site of the bunker that it is aimed at.
    pub site: usize,
}

impl Formation {
    /// How many plain boulders' worth of trouble it is.
    pub fn weight(self) -> f64 {
        match self {
            Self::Of(kind) => boulders::row(kind).trouble,
            Self::Line(count) => 0.6 * f64::from(count),
            Self::Crossing(count, last) => {
                f64::from(count - 1) + boulders::row(last).trouble.min(2.0)
            }
            Self::Scree(_) => 1.0,
        }
    }
}

impl Thrower {
    pub fn throw(mut self, formation: Formation) -> Vec<Throw> {
        match formation {
            Formation::Of(kind) => self.with_company(boulders::row(kind)),
            Formation::Line(count) => self.line(count),
            Formation::Crossing(count, last) => self.crossing(count, last),
            Formation::Scree(count) => self.scree(count),
        }
    }

    /// Any x that is at least `margin` from either side.
    pub(super) fn x_within(&mut self, margin: f64) -> f64 {
        self.rng.random_range(margin..self.field.size.x - margin)
    }

    fn y_between(&mut self, [low, high]: [Share; 2]) -> f64 {
        self.rng.random_range(self.field.y(low)..self.field.y(high))
    }

    pub(super) fn radius(&mut self, row: &KindRow) -> f64 {
        self.rng.random_range(row.radius.clone())
    }

    /// A radius at which it takes, on average, `heaviness` more hits.
    fn heavy_radius(&mut self, row: &KindRow, heaviness: f64) -> f64 {
        let radius = self.radius(row);
        let more_hits =
            if row.can_be_heavy { (heaviness + self.rng.random::<f64>()).floor() } else { 0.0 };
        (radius * radius + tuning::CHIP * more_hits).min(row.max_mass.max(radius * radius)).sqrt()
    }

    fn single(&mut self, row: &KindRow) -> Throw {
        let radius = self.heavy_radius(row, self.heaviness);
        let (from, target) = match row.entry {
            Entry::Above { margin } => {
                let x = self.x_within(self.field.x(margin));
                (DVec2::new(x, self.field.size.y + radius), self.field.bunker(self.site))
            }
            Entry::Rebounding => self.rebounding_course(radius),
            Entry::Middle => (
                DVec2::new(self.field.size.x / 2.0, self.field.size.y + radius),
                self.field.bunker(1),
            ),
            Entry::Lobbed => return self.lob(row, radius),
        };
        let velocity = falling_towards(from, target, row.fall_speed(self.pace));
        Throw { kind: row.kind, from, velocity, radius }
    }

    fn with_company(&mut self, row: &KindRow) -> Vec<Throw> {
        let first = self.single(row);
        let (target, fall) = (self.field.bunker(self.site), -first.velocity.y);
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
                let side = if first.from.x < self.field.size.x / 2.0 { 1.0 } else { -1.0 };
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
                vec![over(self.field.bunker(0)), over(self.field.bunker(2))]
            }
        }
    }

    /// From well to one side of its bunker, so that the arc can be read.
    fn lob(&mut self, row: &KindRow, radius: f64) -> Throw {
        let [near, far] = LOB_DISTANCES.map(|share| self.field.x(share));
        let (target, away) = (self.field.bunker(self.site), self.rng.random_range(near..far));
        let is_from_left = if self.site == 1 { self.rng.random() } else { self.site == 2 };
        let from = DVec2::new(
            target.x + if is_from_left { -away } else { away },
            self.field.y(tuning::LOB_START),
        );
        let velocity = lobbed_towards(&self.field, from, target, row.fall_speed(self.pace));
        Throw { kind: row.kind, from, velocity, radius }
    }

    /// Where to start and what to head for.
    fn rebounding_course(&mut self, radius: f64) -> (DVec2, DVec2) {
        let enters_left = self.rng.random();
        let (entry, wall) = if enters_left {
            (-radius, self.field.size.x - radius)
        } else {
            (self.field.size.x + radius, radius)
        };
        let from = DVec2::new(entry, self.y_between(BOUNCER_HEIGHTS));
        // Aimed at the bunker's mirror image in the far wall, it rebounds onto the bunker.
        let target = self.field.bunker(self.site);
        (from, target.with_x(2.0 * wall - target.x))
    }

    fn line(&mut self, count: u32) -> Vec<Throw> {
        let half_length = f64::from(count - 1) / 2.0 * tuning::LINE_SPACING;
        let slope: f64 = self.rng.random_range(-0.9..0.9);
        let along = DVec2::new(1.0, slope).normalize();
        let margin = (half_length + 60.0).min(self.field.size.x / 3.0);
        let middle = DVec2::new(
            self.x_within(margin),
            self.field.size.y + ABOVE_FIELD + along.y.abs() * half_length,
        );
        let velocity = falling_towards(middle, self.field.bunker(self.site), self.pace);
        let throw = |place| {
            let from = middle + along * (f64::from(place) * tuning::LINE_SPACING - half_length);
            // Any heavier, and it would touch its neighbour.
            let heaviness = (tuning::LINE_HEAVINESS * self.heaviness).min(1.0);
            let radius = self.heavy_radius(&PLAIN, heaviness).min(tuning::LINE_SPACING / 2.0 - 0.5);
            Throw { kind: Kind::Plain, from, velocity, radius }
        };
        (0..count).map(throw).collect()
    }

    /// It keeps to a cliff. In the open sky others would eat it, and a newcomer would meet a fat one too soon.
    fn scree(&mut self, count: u32) -> Vec<Throw> {
        let x = self.field.x(Share(if self.rng.random() { 0.04 } else { 0.96 }));
        let throw = |place| {
            let height = self.field.size.y + ABOVE_FIELD + tuning::LINE_SPACING * f64::from(place);
            let from = DVec2::new(x + self.rng.random_range(-6.0..6.0), height);
            Throw {
                kind: Kind::Plain,
                from,
                velocity: DVec2::NEG_Y * self.pace,
                radius: PLAIN.radius.start,
            }
        };
        (0..count).map(throw).collect()
    }

    fn crossing(&mut self, count: u32, last: Kind) -> Vec<Throw> {
        let meeting = DVec2::new(
            self.x_within(self.field.x(MEETING_MARGIN)),
            self.y_between(MEETING_HEIGHTS),
        );
        let drop = self.field.size.y + ABOVE_FIELD - meeting.y;
        let wait = (drop / self.pace).max(LEAST_WAIT);
        let throw = |place: u32| {
            let site = (self.site + place as usize) % self.field.sites.len();
            // A fourth and a fifth come down between two bunkers, so that no two share a path.
            let target = if place < 3 {
                self.field.bunker(site)
            } else {
                self.field.bunker(1).midpoint(self.field.bunker(2 * (place as usize % 2)))
            };
            let velocity = falling_towards(meeting, target, drop / wait);
            // The first is the largest, so the fattened boulder heads for the chosen bunker.
            let row = if place + 1 == count { boulders::row(last) } else { &PLAIN };
            let radius = if place == 0 { PLAIN.radius.end } else { self.radius(row) };
            Throw { kind: row.kind, from: meeting - velocity * wait, velocity, radius }
        };
        (0..count).map(throw).collect()
    }
}
