//! The page of presets: a column of rules, and a column of the lesson's steps.

use bevy::{math::DVec2, prelude::*};
use strum::VariantArray;

use crate::{
    eater::{Heading, MealRule, Rules},
    gui::{
        kit::{button::lit_if, layout::row},
        laboratory::{
            game::{intents::GameIntent, setup::LabSetup},
            lesson::LessonIntent,
            widgets::explained,
        },
        services::platform,
    },
    physics::Growth,
    views::LessonStep,
};

pub fn spawn(page: &mut ChildSpawnerCommands) {
    let presets: [(_, _, fn() -> Rules); LessonStep::VARIANTS.len()] = [
        ("Classic", "3 giants and 200 dots", Rules::default),
        ("No head start", "giants as light as dots", || Rules { giant_mass: 0.75, ..default() }),
        ("No corner", "each heads its own way", || Rules {
            dots: 300,
            heading: Heading::Random,
            ..default()
        }),
        ("Momentum", "each meal is a shove", || Rules {
            dots: 300,
            meal: MealRule::Momentum,
            ..default()
        }),
        ("Large crowd", "zoom in to see the dots", large_crowd),
    ];
    for ((name, words, rules), &step) in presets.into_iter().zip(LessonStep::VARIANTS) {
        let is_in_force = move |world: &World| {
            let game = &world.resource::<LabSetup>().game;
            game.scene.is_none() && game.rules == rules()
        };
        page.spawn((
            row(),
            children![
                (explained(name, words, GameIntent::UsePreset(rules)), lit_if(is_in_force)),
                explained(
                    format!("Lesson {}", step.number()),
                    step.title(),
                    LessonIntent::Open(step)
                )
            ],
        ));
    }
}

fn large_crowd() -> Rules {
    // A phone's browser has one thread, and must still play it at a watchable pace.
    let dots = if platform::IS_WEB { 20_000 } else { 100_000 };
    // The classic shape, at 800 square units a dot.
    let height = (f64::from(dots) * 800.0 / 1.5).sqrt().round();
    let arena = DVec2::new(1.5 * height, height);
    Rules {
        dots,
        arena,
        giant_mass: 400.0,
        growth: Growth::Area,
        heading: Heading::Random,
        ..default()
    }
}
