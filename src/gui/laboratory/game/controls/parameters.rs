//! Each rule as a control: what its slider shows, and what a change asks for.

use bevy::prelude::*;

use crate::{
    eater::{RuleId, Rules},
    gui::laboratory::{
        game::{intents::GameIntent, setup::LabSetup},
        intent::Intent,
        rule_controls::{Control, control_of},
        widgets::Setting,
    },
};

/// A rule's explanation and the stops of its slider. A choice of words has neither.
fn slider(rule: RuleId) -> (&'static str, &'static [f64]) {
    match control_of(rule) {
        Control::Slider { explanation, stops, .. } => (explanation, stops),
        Control::Choice(_) => ("", &[]),
    }
}

fn rules(world: &World) -> &Rules {
    &world.resource::<LabSetup>().game.rules
}

impl Setting for RuleId {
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

    /// For a rule with two numbers, the slider sets one and the other keeps the default ratio.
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

    fn intent(self, text: String) -> impl Intent {
        GameIntent::SetRule(self, text)
    }
}
