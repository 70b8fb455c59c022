//! Each rule as a control: what its slider shows, and what a change does.

use bevy::prelude::*;

use crate::{
    eater::{Collisions, Error, Rule, Rules, play::GameState, rules::row::Control},
    gui::laboratory::{
        game::{setup::LabSetup, start::start},
        widgets::Setting,
    },
};

/// A rule's explanation and the stops of its slider. A choice of words has neither.
fn slider(rule: Rule) -> (&'static str, &'static [f64]) {
    match rule.row().control {
        Control::Slider { explanation, stops, .. } => (explanation, stops),
        Control::Choice(_) => ("", &[]),
    }
}

/// `rules` with each value of a curve over `rule`.
pub fn curve_through(rules: &Rules, rule: Rule) -> Result<Vec<Rules>, Error> {
    let values: Vec<_> = match rule.row().control {
        Control::Slider { curve, .. } => curve.iter().map(|&number| rule.spell(number)).collect(),
        Control::Choice(choices) => choices.map(|(word, _)| word.to_owned()).into(),
    };
    let with = |value: String| {
        let mut rules = rules.clone();
        rules.set(rule, &value).map(|()| rules)
    };
    values.into_iter().map(with).collect()
}

fn rules(world: &World) -> &Rules {
    &world.resource::<LabSetup>().game.rules
}

impl Setting for Rule {
    fn name(self) -> &'static str {
        self.title()
    }

    fn explanation(self) -> &'static str {
        slider(self).0
    }

    fn stops(self) -> usize {
        slider(self).1.len()
    }

    fn stop(self, _: &World, place: usize) -> f64 {
        slider(self).1[place]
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
