//! The rules of a game, their limits, and their one spelling for flags, links and files.

use std::ops::RangeInclusive;

use bevy::math::DVec2;

use super::{
    error::{Error, quoted},
    numbers::{self, within},
    rule::{Choice, Rule},
};
use crate::physics::Growth;

pub(super) const MAX_BODIES: u32 = 4_000_000;
pub(super) const MAX_MASS: f64 = 1e9;
pub(crate) const MAX_SECONDS: f64 = 1e7;

type Reader = fn(&str) -> Result<f64, Error>;

/// Everything about a game but its seed or scene. Start from [`Rules::default`], the classic game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rules {
    /// How many small white bodies a random scene has.
    pub dots: u32,
    /// The range that a dot's mass is drawn from.
    pub dot_mass: RangeInclusive<f64>,
    /// How many bodies get a head start.
    pub giants: u32,
    /// The mass that each giant starts with.
    pub giant_mass: f64,
    /// The width and height of the box.
    pub arena: DVec2,
    /// Which way bodies set out.
    pub heading: Heading,
    /// How radius follows from mass.
    pub growth: Growth,
    /// The share of a meal's mass that the eater gains.
    pub absorb: f64,
    /// The length of a tick, in sixtieths of a game second.
    pub speed: f64,
    /// When contacts are looked for.
    pub collisions: Collisions,
    /// The game second at which a game with several bodies left is undecided.
    pub time_limit: f64,
    /// What a meal does to the eater's velocity.
    pub meal: MealRule,
    /// How many dots [`Scene::with_random_dots`](super::Scene::with_random_dots) adds.
    pub add_dots: u32,
}

/// Which way the bodies of a random scene set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heading {
    /// All at (60, 60) units a second.
    Same,
    /// At that pace, each in its own direction.
    Random,
}

/// When contacts are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Collisions {
    /// Each at its true time, so the game is the same at every speed.
    Exact,
    /// Only at the end of each tick, so fast bodies jump through each other.
    Frames,
}

/// What a meal does to the eater's velocity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MealRule {
    /// Nothing.
    Keep,
    /// The mass that it gains brings its momentum along.
    Momentum,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            dots: 200,
            dot_mass: 0.5..=1.0,
            giants: 3,
            giant_mass: 6.0,
            arena: DVec2::new(600.0, 400.0),
            heading: Heading::Same,
            growth: Growth::Linear,
            absorb: 0.8,
            speed: 1.0,
            collisions: Collisions::Exact,
            time_limit: 3600.0,
            meal: MealRule::Keep,
            add_dots: 0,
        }
    }
}

impl Rules {
    /// A rule's value, as [`Rules::set`] reads it.
    pub(crate) fn get(&self, rule: Rule) -> String {
        match rule {
            Rule::Dots => self.dots.to_string(),
            Rule::DotMass => format!("{}..{}", self.dot_mass.start(), self.dot_mass.end()),
            Rule::Giants => self.giants.to_string(),
            Rule::GiantMass => self.giant_mass.to_string(),
            Rule::Arena => format!("{}x{}", self.arena.x, self.arena.y),
            Rule::Heading => self.heading.name().to_owned(),
            Rule::Growth => self.growth.name().to_owned(),
            Rule::Absorb => self.absorb.to_string(),
            Rule::Speed => self.speed.to_string(),
            Rule::Collisions => self.collisions.name().to_owned(),
            Rule::TimeLimit => self.time_limit.to_string(),
            Rule::Meal => self.meal.name().to_owned(),
            Rule::AddDots => self.add_dots.to_string(),
        }
    }

    /// The value of a rule that is a single number.
    pub(crate) fn number(&self, rule: Rule) -> Option<f64> {
        self.get(rule).parse().ok()
    }

    /// Whether a rule makes any difference, in a game with or without a scene of the user's.
    pub(crate) fn is_in_play(&self, rule: Rule, has_scene: bool) -> bool {
        match rule {
            Rule::Dots | Rule::Giants | Rule::GiantMass => !has_scene,
            Rule::DotMass | Rule::Heading => self.has_chance(has_scene),
            Rule::AddDots => has_scene,
            _ => true,
        }
    }

    /// Whether the seed makes any difference, in a game with or without a scene of the user's.
    pub(crate) fn has_chance(&self, has_scene: bool) -> bool {
        !has_scene || self.add_dots > 0
    }

    /// The values of the rules that make a difference. Rules that agree in these give the same games.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn in_play(&self, has_scene: bool) -> [Option<String>; Rule::ALL.len()] {
        Rule::ALL.map(|rule| self.is_in_play(rule, has_scene).then(|| self.get(rule)))
    }

    /// The share of games that the giants of a random scene would win if size counted for nothing.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn fair_share(&self) -> f64 {
        f64::from(self.giants) / f64::from(self.giants + self.dots)
    }

    /// The rules that differ from the classic game's, with their values.
    pub(crate) fn changed(&self) -> impl Iterator<Item = (Rule, String)> {
        let values = Rule::ALL.into_iter().map(|rule| (rule, self.get(rule)));
        values.filter(|(rule, value)| *value != Self::default().get(*rule))
    }

    /// Reads a value that was typed into a field, a flag or a link, and checks it against its limits.
    pub(crate) fn set(&mut self, rule: Rule, text: &str) -> Result<(), Error> {
        let count = |text: &str| {
            numbers::typed_whole(text, 0..=MAX_BODIES.into()).map(|count| count as f64)
        };
        self.read(rule, text, if rule.is_count() { count } else { numbers::typed })
    }

    /// As [`Rules::set`], for a file's value, whose numbers have been put as Rust spells them.
    pub(crate) fn set_plain(&mut self, rule: Rule, text: &str) -> Result<(), Error> {
        self.read(rule, text, numbers::finite)
    }

    fn read(&mut self, rule: Rule, text: &str, number: Reader) -> Result<(), Error> {
        let text = text.trim();
        let count = |text| {
            numbers::typed_whole(&number(text)?.to_string(), 0..=MAX_BODIES.into())
                .map(|count| count as u32)
        };
        match rule {
            Rule::Dots => self.dots = count(text)?,
            Rule::DotMass => {
                let [least, most] = two_numbers(text, "..", "MIN..MAX, such as 0.5..1", number)?;
                self.dot_mass = least..=most;
            }
            Rule::Giants => self.giants = count(text)?,
            Rule::GiantMass => self.giant_mass = number(text)?,
            Rule::Arena => {
                let text = text.replace(['X', '×'], "x");
                self.arena =
                    two_numbers(&text, "x", "WIDTHxHEIGHT, such as 600x400", number)?.into();
            }
            Rule::Heading => self.heading = Choice::named(text)?,
            Rule::Growth => self.growth = Choice::named(text)?,
            Rule::Absorb => self.absorb = number(text)?,
            Rule::Speed => self.speed = number(text)?,
            Rule::Collisions => self.collisions = Choice::named(text)?,
            Rule::TimeLimit => self.time_limit = number(text)?,
            Rule::Meal => self.meal = Choice::named(text)?,
            Rule::AddDots => self.add_dots = count(text)?,
        }
        self.check(rule, text)
    }

    /// Checks that a random scene under these rules has a body, and not too many.
    pub(crate) fn check_crowd(&self) -> Result<(), Error> {
        check_count(self.giants as usize + self.dots as usize)
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        let mut faulty = Rule::ALL.into_iter().filter(|&rule| self.broken_limit(rule).is_some());
        faulty.try_for_each(|rule| {
            self.check(rule, &self.get(rule)).map_err(|error| error.within(rule.flag()))
        })
    }

    /// Refuses a rule that is past its limit, in the words `typed`.
    fn check(&self, rule: Rule, typed: &str) -> Result<(), Error> {
        self.broken_limit(rule).map_or(Ok(()), |limit| {
            Err(Error::invalid(format_args!("{limit}, not {}", quoted(typed))))
        })
    }

    fn broken_limit(&self, rule: Rule) -> Option<String> {
        let outside = |value: f64, least: f64, most: f64| {
            (!(least..=most).contains(&value)).then(|| format!("must be from {least} to {most}"))
        };
        let mass = |value| {
            check_mass(value).is_err().then(|| format!("must be above 0 and at most {MAX_MASS}"))
        };
        match rule {
            Rule::Dots => outside(self.dots.into(), 0.0, MAX_BODIES.into()),
            Rule::Giants => outside(self.giants.into(), 0.0, MAX_BODIES.into()),
            Rule::AddDots => outside(self.add_dots.into(), 0.0, MAX_BODIES.into()),
            Rule::DotMass if self.dot_mass.start() > self.dot_mass.end() => {
                Some("must have the least mass first".to_owned())
            }
            Rule::DotMass => mass(*self.dot_mass.start()).or(mass(*self.dot_mass.end())),
            Rule::GiantMass => mass(self.giant_mass),
            Rule::Arena => outside(self.arena.x, 1.0, 1e6).or(outside(self.arena.y, 1.0, 1e6)),
            Rule::Absorb => outside(self.absorb, 0.0, 1.0),
            Rule::Speed => outside(self.speed, 0.001, 1e6),
            Rule::TimeLimit => outside(self.time_limit, 0.0, MAX_SECONDS),
            Rule::Heading | Rule::Growth | Rule::Collisions | Rule::Meal => None,
        }
    }
}

pub(super) fn check_count(bodies: usize) -> Result<(), Error> {
    within(bodies, 1..=MAX_BODIES as usize).map_err(|error| error.within("the number of bodies"))
}

pub(super) fn check_mass(mass: f64) -> Result<(), Error> {
    if mass > 0.0 && mass <= MAX_MASS {
        return Ok(());
    }
    Err(Error::invalid(format_args!("must be above 0 and at most {MAX_MASS}, not {mass:?}")))
}

fn two_numbers(text: &str, between: &str, shape: &str, number: Reader) -> Result<[f64; 2], Error> {
    let refusal = || Error::invalid(format_args!("expected {shape}, not {}", quoted(text)));
    let (first, second) = text.split_once(between).ok_or_else(refusal)?;
    Ok([number(first)?, number(second)?])
}

impl Choice for Heading {
    const NAMES: [(Self, &'static str); 2] = [(Self::Same, "same"), (Self::Random, "random")];
}

impl Choice for Growth {
    const NAMES: [(Self, &'static str); 2] = [(Self::Linear, "linear"), (Self::Area, "area")];
}

impl Choice for Collisions {
    const NAMES: [(Self, &'static str); 2] = [(Self::Exact, "exact"), (Self::Frames, "frames")];
}

impl Choice for MealRule {
    const NAMES: [(Self, &'static str); 2] = [(Self::Keep, "keep"), (Self::Momentum, "momentum")];
}
