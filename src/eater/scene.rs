//! The bodies that a game starts with.

use std::{f64::consts, fmt, sync::Arc};

use bevy::math::DVec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Error, Heading, Placement, Rules, apart,
    error::quoted,
    numbers::within,
    rules::{check_count, check_mass},
};

/// Units a game second on each axis.
const PACE: f64 = 60.0;
const MAX_VELOCITY: f64 = 1e6;
const MAX_TEAM_NAME: usize = 64;

/// The side that a body plays for. Every team but white counts as giants.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Team {
    /// The first giant.
    Pink,
    /// The second giant.
    Green,
    /// The third giant.
    Blue,
    /// A team from a scene file.
    Named(Arc<str>),
    /// The dots.
    #[default]
    White,
}

impl Team {
    /// The winner's name in files when there is none.
    pub(crate) const UNDECIDED: &str = "undecided";

    /// The teams that a random scene's giants take in turn.
    pub(crate) const GIANTS: [Self; 3] = [Self::Pink, Self::Green, Self::Blue];

    /// The team of that name. The four usual teams are known in any letter case, and names that
    /// differ only in their spaces are one team.
    pub(crate) fn named(name: &str) -> Result<Self, Error> {
        const INVISIBLE: [char; 4] = ['\u{ad}', '\u{200b}', '\u{2060}', '\u{feff}'];
        let visible = name.replace(INVISIBLE, "");
        let words = visible.split(|letter: char| letter.is_whitespace() && !letter.is_control());
        let name = &*words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if let Some(team) = Self::usual(name) {
            Ok(team)
        } else if name.is_empty() {
            Ok(Self::White)
        } else if name.eq_ignore_ascii_case(Self::UNDECIDED) {
            Err(Error::invalid("\"undecided\" is an outcome, so no team can have that name"))
        } else if name.chars().count() > MAX_TEAM_NAME || name.contains(char::is_control) {
            let name = quoted(name);
            Err(Error::invalid(format_args!(
                "{name} is not one line of at most {MAX_TEAM_NAME} characters"
            )))
        } else {
            Ok(Self::Named(name.into()))
        }
    }

    /// The one of the four usual teams that has this name, in any letter case.
    pub(super) fn usual(name: &str) -> Option<Self> {
        let usual = [Self::White, Self::Pink, Self::Green, Self::Blue];
        usual.into_iter().find(|team| name.eq_ignore_ascii_case(team.name()))
    }

    /// Its name in files and on screen.
    pub fn name(&self) -> &str {
        match self {
            Self::Pink => "pink",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Named(name) => name,
            Self::White => "white",
        }
    }
}

impl fmt::Display for Team {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// One body of a scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// Its centre.
    pub position: DVec2,
    /// Units a game second.
    pub velocity: DVec2,
    /// Its mass, from which its radius follows.
    pub mass: f64,
    /// Its side.
    pub team: Team,
}

impl Body {
    /// Checks the limits. An error comes with the name of the value at fault.
    pub(super) fn check(&self, arena: DVec2) -> Result<(), (&'static str, Error)> {
        let inside = |value, side| {
            within(value, 0.0..=side).map_err(|error| error.within("outside the arena"))
        };
        let slow_enough = |value| within(value, -MAX_VELOCITY..=MAX_VELOCITY);
        inside(self.position.x, arena.x).map_err(|error| ("x", error))?;
        inside(self.position.y, arena.y).map_err(|error| ("y", error))?;
        slow_enough(self.velocity.x).map_err(|error| ("vx", error))?;
        slow_enough(self.velocity.y).map_err(|error| ("vy", error))?;
        check_mass(self.mass).map_err(|error| ("mass", error))
    }
}

/// The starting bodies of a game. A body's id is its place in the list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub(super) bodies: Vec<Body>,
}

impl Scene {
    /// The giants and then the dots that `rules` ask for. A seed gives the same scene everywhere.
    pub fn random(rules: &Rules, seed: u64) -> Result<Self, Error> {
        rules.validate()?;
        rules.check_crowd()?;
        let giants = Team::GIANTS.into_iter().cycle().take(rules.giants as usize);
        let dots = std::iter::repeat_n(Team::White, rules.dots as usize);
        Self::default().and_random(giants.chain(dots), rules, seed)
    }

    /// These bodies, and after them the random dots that [`Rules::add_dots`] asks for.
    pub fn with_random_dots(&self, rules: &Rules, seed: u64) -> Result<Self, Error> {
        rules.validate()?;
        self.check_room_for_dots(rules)?;
        self.and_random(std::iter::repeat_n(Team::White, rules.add_dots as usize), rules, seed)
    }

    pub(crate) fn check_room_for_dots(&self, rules: &Rules) -> Result<(), Error> {
        check_count(self.bodies.len() + rules.add_dots as usize)?;
        match rules.add_dots {
            0 => Ok(()),
            dots => apart::check_room(rules, self.bodies.iter().map(|body| (body.mass, 1)), dots),
        }
    }

    /// These bodies, and then a random one of each of `teams`.
    fn and_random(
        &self,
        teams: impl Iterator<Item = Team>,
        rules: &Rules,
        seed: u64,
    ) -> Result<Self, Error> {
        let mut dice = Dice { rng: Xoshiro256PlusPlus::seed_from_u64(seed), rules };
        let mut scene: Self =
            self.bodies.iter().cloned().chain(teams.map(|team| dice.body(team))).collect();
        if rules.start == Placement::Apart && scene.bodies.len() > self.bodies.len() {
            apart::separate(&mut scene.bodies, self.bodies.len(), rules, |radius| {
                dice.place(radius)
            })?;
        }
        Ok(scene)
    }

    /// The bodies, in order of id.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    pub(crate) fn validate(&self, arena: DVec2) -> Result<(), Error> {
        check_count(self.bodies.len())?;
        self.bodies.iter().enumerate().try_for_each(|(id, body)| {
            body.check(arena)
                .map_err(|(name, error)| error.within(format_args!("body {id}, {name}")))
        })
    }
}

/// Draws random bodies. The order of the draws decides every seed's game, so it must never change.
struct Dice<'a> {
    rng: Xoshiro256PlusPlus,
    rules: &'a Rules,
}

impl Dice<'_> {
    fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.rng.random::<f64>()
    }

    fn body(&mut self, team: Team) -> Body {
        let rules = self.rules;
        let (mass, pace) = match team {
            Team::White => (self.between(*rules.dot_mass.start(), *rules.dot_mass.end()), 1.0),
            _ => (rules.giant_mass, rules.giant_pace),
        };
        let position = self.place(rules.growth.radius(mass));
        // Adding zero turns -0 into 0.
        Body { position, velocity: self.velocity() * pace + 0.0, mass, team }
    }

    fn place(&mut self, radius: f64) -> DVec2 {
        let least = DVec2::splat(radius).min(self.rules.arena / 2.0);
        let most = self.rules.arena - least;
        DVec2::new(self.between(least.x, most.x), self.between(least.y, most.y))
    }

    fn velocity(&mut self) -> DVec2 {
        let speed = match self.rules.heading {
            Heading::Same => return DVec2::splat(PACE),
            Heading::Random => PACE * consts::SQRT_2,
            // Box and Muller's method.
            Heading::Thermal => PACE * (-2.0 * libm::log(self.between(1.0, 0.0))).sqrt(),
        };
        let (sin, cos) = libm::sincos(self.between(0.0, consts::TAU));
        DVec2::new(cos, sin) * speed
    }
}

impl FromIterator<Body> for Scene {
    fn from_iter<I: IntoIterator<Item = Body>>(bodies: I) -> Self {
        Self { bodies: bodies.into_iter().collect() }
    }
}
