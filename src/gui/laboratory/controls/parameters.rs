//! Each rule as a control: what explains it, where its slider stops, and what a change does.

use bevy::prelude::*;

use super::rows::Setting;
use crate::{
    eater::{Collisions, Error, Rule, Rules, play::GameState},
    gui::laboratory::game::{setup::LabSetup, start::start},
};

/// The two words of a rule that is a choice, each with what it means.
pub fn options(rule: Rule) -> Option<[(&'static str, &'static str); 2]> {
    Some(match rule {
        Rule::Heading => [("same", "all to one corner"), ("random", "each its own way")],
        Rule::Growth => [("linear", "radius is the mass"), ("area", "area goes by mass")],
        Rule::Meal => [("keep", "eater holds course"), ("momentum", "prey pushes eater")],
        Rule::Collisions => [("exact", "sees every touch"), ("frames", "looks once a frame")],
        _ => return None,
    })
}

struct Row {
    explanation: &'static str,
    stops: &'static [f64],
    /// The values that a curve goes through.
    curve: &'static [f64],
}

fn row(rule: Rule) -> Row {
    const DOTS: &[f64] =
        &[0., 10., 25., 50., 100., 150., 200., 250., 300., 400., 600., 1e3, 3e3, 1e4];
    let (explanation, stops, curve): (_, &[f64], &[f64]) = match rule {
        Rule::Dots => ("How many small white dots start", DOTS, &DOTS[3..10]),
        Rule::AddDots => ("Random dots around your bodies", DOTS, &DOTS[3..10]),
        Rule::DotMass => (
            "The lightest and the heaviest dot",
            &[0.2, 0.5, 1., 1.5, 2., 3., 4., 6.],
            &[0.5, 1., 2., 4.],
        ),
        Rule::Giants => (
            "Coloured bodies with a head start",
            &[0., 1., 2., 3., 4., 6., 9., 12., 30.],
            &[1., 2., 3., 4., 6., 9.],
        ),
        Rule::GiantMass => (
            "How large that head start is",
            &[0.5, 0.75, 1., 1.5, 2., 3., 4., 5., 6., 8., 12., 20., 50., 100., 400.],
            &[0.75, 1.5, 2., 3., 4., 6., 9., 12.],
        ),
        Rule::Arena => (
            "The width and height of the box",
            &[150., 300., 450., 600., 900., 1200., 1800., 3e3, 6e3, 12e3],
            &[300., 450., 600., 900.],
        ),
        Rule::Absorb => (
            "The share of a meal that is gained",
            &[0., 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.],
            &[0.2, 0.4, 0.6, 0.8, 1.],
        ),
        Rule::Speed => (
            "Game seconds in each real second",
            &[0.1, 0.25, 0.5, 1., 2., 5., 10., 25., 100., 1e3],
            &[1., 2., 5., 10., 25.],
        ),
        Rule::TimeLimit => (
            "Game seconds before it is called off",
            &[5., 10., 30., 60., 300., 1e3, 3600., 1e4],
            &[5., 10., 20., 30., 60., 120.],
        ),
        Rule::Heading | Rule::Growth | Rule::Meal | Rule::Collisions => ("", &[], &[]),
    };
    Row { explanation, stops, curve }
}

/// `rules` with each value of a curve over `rule`.
pub fn curve_through(rules: &Rules, rule: Rule) -> Result<Vec<Rules>, Error> {
    let words = options(rule).into_iter().flatten().map(|(word, _)| word.to_owned());
    let values = words.chain(row(rule).curve.iter().map(|&number| rule.spell(number)));
    let with = |value: String| {
        let mut rules = rules.clone();
        rules.set(rule, &value).map(|()| rules)
    };
    values.map(with).collect()
}

fn rules(world: &World) -> &Rules {
    &world.resource::<LabSetup>().game.rules
}

impl Setting for Rule {
    fn name(self) -> &'static str {
        self.title()
    }

    fn explanation(self) -> &'static str {
        row(self).explanation
    }

    fn stops(self) -> usize {
        row(self).stops.len()
    }

    fn stop(self, _: &World, place: usize) -> f64 {
        row(self).stops[place]
    }

    fn number(self, world: &World) -> f64 {
        match self {
            Self::DotMass => *rules(world).dot_mass.end(),
            Self::Arena => rules(world).arena.x,
            _ => rules(world).number(self).unwrap_or_default(),
        }
    }

    /// A rule of two numbers slides in the classic game's proportions.
    fn spell(self, number: f64) -> String {
        match self {
            Self::DotMass => format!("{}..{number}", number / 2.0),
            Self::Arena => format!("{number}x{}", number * 2.0 / 3.0),
            _ => number.to_string(),
        }
    }

    fn text(self, world: &World) -> String {
        rules(world).get(self)
    }

    fn set(self, world: &mut World, text: &str) -> Result<(), Error> {
        let mut lab = world.resource::<LabSetup>().clone();
        lab.game.rules.set(self, text).map_err(|error| error.within(self.title()))?;
        let is_exact = !lab.is_side_by_side && lab.game.rules.collisions == Collisions::Exact;
        // An exact game is the same at any speed, so it need not start again.
        if self == Self::Speed && is_exact && !lab.is_joined {
            world.resource_mut::<GameState>().set_speed(lab.game.rules.speed);
            world.insert_resource(lab);
            return Ok(());
        }
        lab.is_side_by_side &= self != Self::Collisions;
        start(world, |now| *now = lab)
    }
}
