//! The values that can be stepped or typed, and the presets.

use bevy::{math::DVec2, prelude::*};

use super::{series::Series, setup::LabSetup, start::start};
use crate::{
    eater::{
        Choice, Collisions, Error, Heading, Rule, Rules, numbers::typed_whole, play::GameState,
    },
    gui::services::platform,
    physics::Growth,
};

const MAX_SERIES: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parameter {
    Rule(Rule),
    Seed,
    Games,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Classic,
    NoHeadStart,
    LargeCrowd,
}

impl Preset {
    pub fn rules(self) -> Rules {
        let classic = Rules::default();
        match self {
            Self::Classic => classic,
            // The mass of the average dot.
            Self::NoHeadStart => Rules { giant_mass: 0.75, ..classic },
            Self::LargeCrowd => {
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
                    ..classic
                }
            }
        }
    }
}

impl Parameter {
    pub fn name(self) -> String {
        match self {
            Self::Rule(rule) => rule.flag().replace('-', " "),
            Self::Seed => "seed".to_owned(),
            Self::Games => "series".to_owned(),
        }
    }

    pub fn is_choice(self) -> bool {
        matches!(self, Self::Rule(rule) if !rule.is_number())
    }

    /// The values that its − and + buttons stop at.
    fn stops(self) -> &'static [f64] {
        match self {
            Self::Rule(Rule::Dots) => {
                &[10., 25., 50., 100., 150., 200., 250., 300., 400., 600., 1e3, 3e3, 1e4, 3e4, 1e5]
            }
            Self::Rule(Rule::Giants) => &[0., 1., 2., 3., 4., 6., 9., 12., 30.],
            Self::Rule(Rule::GiantMass) => {
                &[0.5, 0.75, 1., 1.5, 2., 3., 4., 6., 8., 12., 20., 50., 100., 400., 1e3]
            }
            Self::Rule(Rule::Speed) => &[0.1, 0.25, 0.5, 1., 2., 5., 10., 25., 100., 1e3],
            Self::Games => &[10., 30., 100., 300., 1e3, 3e3, 1e4, 1e5],
            Self::Rule(_) | Self::Seed => &[],
        }
    }

    pub fn value(self, world: &World) -> String {
        let game = &world.resource::<LabSetup>().game;
        match self {
            Self::Rule(rule) => game.rules.get(rule),
            Self::Seed => game.seed.to_string(),
            Self::Games => world.resource::<Series>().length.to_string(),
        }
    }

    /// Moves it to its next value up or down. A choice of two flips either way.
    pub fn step(self, world: &mut World, is_up: bool) -> Result<(), Error> {
        let game = &world.resource::<LabSetup>().game;
        let next = match self {
            Self::Seed => game.seed.saturating_add_signed(if is_up { 1 } else { -1 }).to_string(),
            Self::Rule(Rule::Heading) => game.rules.heading.other().name().to_owned(),
            Self::Rule(Rule::Growth) => game.rules.growth.other().name().to_owned(),
            Self::Rule(Rule::Collisions) => game.rules.collisions.other().name().to_owned(),
            _ => {
                let now: f64 = self.value(world).parse().unwrap_or_default();
                let mut stops = self.stops().iter();
                let next = if is_up {
                    stops.find(|&&stop| stop > now)
                } else {
                    stops.rfind(|&&stop| stop < now)
                };
                let Some(next) = next else {
                    return Ok(());
                };
                next.to_string()
            }
        };
        self.set(world, &next)
    }

    pub fn set(self, world: &mut World, text: &str) -> Result<(), Error> {
        let mut lab = world.resource::<LabSetup>().clone();
        match self {
            Self::Rule(rule) => lab.game.rules.set(rule, text),
            Self::Seed => typed_whole(text, 0..=u64::MAX).map(|seed| lab.game.seed = seed),
            Self::Games => typed_whole(text, 1..=MAX_SERIES)
                .map(|length| world.resource_mut::<Series>().length = length),
        }
        .map_err(|error| error.within(self.name()))?;

        let is_exact = !lab.is_side_by_side && lab.game.rules.collisions == Collisions::Exact;
        match self {
            Self::Games => return Ok(()),
            // An exact game is the same at any speed, so it need not start again.
            Self::Rule(Rule::Speed) if is_exact => {
                world.resource_mut::<GameState>().set_speed(lab.game.rules.speed);
                world.resource_mut::<Series>().follow(&lab);
                world.insert_resource(lab);
                return Ok(());
            }
            Self::Rule(Rule::Collisions) => lab.is_side_by_side = false,
            // These ask for random bodies, in place of a scene file's.
            Self::Seed
            | Self::Rule(Rule::Dots | Rule::Giants | Rule::GiantMass | Rule::Heading) => {
                lab.game.scene = None
            }
            Self::Rule(_) => {}
        }
        start(world, |now| *now = lab)
    }
}
