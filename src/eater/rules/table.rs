//! Every rule of the eater, a row each. A new rule is a row at the end, the line that uses it, and its
//! control in `gui/laboratory/rule_controls.rs`.

use std::ops::RangeInclusive;

use bevy::math::DVec2;

use super::{
    MAX_BODIES, MAX_SECONDS,
    row::{Applies::*, Limits::*, RuleRow, declare_rules},
    value::{Collisions, Heading, MealRule, Placement, Value},
};
use crate::physics::Growth;

declare_rules! {
    /// How many small white bodies a random scene has.
    Dots(dots: u32 = 200) {
        flag: "dots",
        title: "dots",
        help: ("N", "How many small white dots"),
        limits: Between(0.0, MAX_BODIES as f64),
        applies: WithoutScene,
    }
    /// The range that a dot's mass is drawn from.
    DotMass(dot_mass: RangeInclusive<f64> = 0.5..=1.0) {
        flag: "dot-mass",
        title: "dot mass",
        help: ("MIN..MAX", "The range of a dot's mass"),
        limits: Mass,
        applies: WithRandomBodies,
    }
    /// How many bodies get a head start.
    Giants(giants: u32 = 3) {
        flag: "giants",
        title: "giants",
        help: ("N", "How many bodies get a head start"),
        limits: Between(0.0, MAX_BODIES as f64),
        applies: WithoutScene,
    }
    /// The mass that each giant starts with.
    GiantMass(giant_mass: f64 = 6.0) {
        flag: "giant-mass",
        title: "giant mass",
        help: ("M", "Each giant's mass"),
        limits: Mass,
        applies: WithoutScene,
    }
    /// The width and height of the box.
    Arena(arena: DVec2 = DVec2::new(600.0, 400.0)) {
        flag: "arena",
        title: "arena",
        help: ("WxH", "The size of the box"),
        limits: Between(1.0, 1e6),
        applies: Always,
    }
    /// Which way bodies set out.
    Heading(heading: Heading = Heading::Same) {
        flag: "heading",
        title: "heading",
        help: ("same|random|thermal", "Which way the bodies set out"),
        limits: Unlimited,
        applies: WithRandomBodies,
    }
    /// How radius follows from mass.
    Growth(growth: Growth = Growth::Linear) {
        flag: "growth",
        title: "growth",
        help: ("linear|area", "Radius is the mass, or its square root"),
        limits: Unlimited,
        applies: Always,
    }
    /// The share of a meal's mass that the eater gains.
    Absorb(absorb: f64 = 0.8) {
        flag: "absorb",
        title: "absorb",
        help: ("F", "The share of a meal's mass that the eater gains"),
        limits: Between(0.0, 1.0),
        applies: Always,
    }
    /// The length of a tick, in sixtieths of a game second.
    Speed(speed: f64 = 1.0) {
        flag: "speed",
        title: "speed",
        help: ("S", "A tick's length, in sixtieths of a game second"),
        limits: Between(0.001, 1e6),
        applies: Always,
    }
    /// When contacts are looked for.
    Collisions(collisions: Collisions = Collisions::Exact) {
        flag: "collisions",
        title: "collisions",
        help: ("exact|frames", "Every contact, or only overlaps at the end of a tick"),
        limits: Unlimited,
        applies: Always,
    }
    /// The game second at which a game with several bodies left is undecided.
    TimeLimit(time_limit: f64 = 3600.0) {
        flag: "time-limit",
        title: "time limit",
        help: ("SECONDS", "When a game is given up as undecided"),
        limits: Between(0.0, MAX_SECONDS),
        applies: Always,
    }
    /// What a meal does to the eater's velocity.
    Meal(meal: MealRule = MealRule::Keep) {
        flag: "meal",
        title: "meal",
        help: ("keep|momentum", "An eater keeps its velocity, or takes on its meal's momentum"),
        limits: Unlimited,
        applies: Always,
    }
    /// How many dots [`Scene::with_random_dots`](crate::eater::Scene::with_random_dots) adds.
    AddDots(add_dots: u32 = 0) {
        flag: "add-dots",
        title: "added dots",
        help: ("N", "How many random dots to add to --scene"),
        limits: Between(0.0, MAX_BODIES as f64),
        applies: WithScene,
    }
    /// How many times as fast as they otherwise would the giants set out.
    GiantPace(giant_pace: f64 = 1.0) {
        flag: "giant-pace",
        title: "giant pace",
        help: ("F", "How many times as fast the giants start"),
        limits: Between(0.0, 100.0),
        applies: WithoutScene,
    }
    /// Whether random bodies may touch as the game starts.
    Placement(start: Placement = Placement::Anywhere) {
        flag: "start",
        title: "start",
        help: ("anywhere|apart", "Bodies may start on top of each other, or no two touch"),
        limits: Unlimited,
        applies: WithRandomBodies,
    }
}
