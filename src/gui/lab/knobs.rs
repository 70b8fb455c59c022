//! The values that can be turned or typed, and the presets.

use bevy::math::DVec2;

use super::Lab;
use crate::{
    eater::{Choice, Collisions, Error, Heading, Rule, Rules},
    gui::platform,
    physics::Growth,
};

const MAX_SERIES: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Knob {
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
    pub(super) fn rules(self) -> Rules {
        let classic = Rules::default();
        match self {
            Self::Classic => classic,
            // The mass of the average dot.
            Self::NoHeadStart => Rules { giant_mass: 0.75, ..classic },
            Self::LargeCrowd => {
                let dots = platform::LARGE_CROWD;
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

impl Knob {
    pub(super) fn name(self) -> String {
        match self {
            Self::Rule(rule) => rule.flag().replace('-', " "),
            Self::Seed => "seed".to_owned(),
            Self::Games => "series".to_owned(),
        }
    }

    pub(super) fn is_choice(self) -> bool {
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
}

impl Lab {
    pub(super) fn value_of(&self, knob: Knob) -> String {
        match knob {
            Knob::Rule(rule) => self.setup.rules.get(rule),
            Knob::Seed => self.setup.seed.to_string(),
            Knob::Games => self.series.length.to_string(),
        }
    }

    /// Moves a knob to its next value up or down.
    pub(super) fn turn(&mut self, knob: Knob, is_up: bool) -> Result<(), Error> {
        let mut setup = self.setup.clone();
        let rules = &mut setup.rules;
        match knob {
            Knob::Seed => setup.seed = setup.seed.saturating_add_signed(if is_up { 1 } else { -1 }),
            Knob::Rule(Rule::Heading) => rules.heading = rules.heading.other(),
            Knob::Rule(Rule::Growth) => rules.growth = rules.growth.other(),
            Knob::Rule(Rule::Collisions) => {
                rules.collisions = rules.collisions.other();
                self.is_side_by_side = false;
            }
            _ => {
                let now: f64 = self.value_of(knob).parse().unwrap_or_default();
                let mut stops = knob.stops().iter();
                let next = if is_up {
                    stops.find(|&&stop| stop > now)
                } else {
                    stops.rfind(|&&stop| stop < now)
                };
                return next.map_or(Ok(()), |next| self.set(knob, &next.to_string()));
            }
        }
        if shapes_random_scene(knob) {
            setup.scene = None;
        }
        self.adopt(setup)
    }

    pub(super) fn set(&mut self, knob: Knob, text: &str) -> Result<(), Error> {
        let mut setup = self.setup.clone();
        let whole = |limits: std::ops::RangeInclusive<u64>| {
            let refusal = || {
                Error::invalid(format_args!(
                    "must be a whole number from {} to {}",
                    limits.start(),
                    limits.end()
                ))
            };
            text.parse().ok().filter(|number| limits.contains(number)).ok_or_else(refusal)
        };
        let read = match knob {
            Knob::Rule(rule) => setup.rules.set(rule, text),
            Knob::Seed => whole(0..=u64::MAX).map(|seed| setup.seed = seed),
            Knob::Games => whole(1..=MAX_SERIES).map(|length| self.series.length = length),
        };
        read.map_err(|error| error.within(knob.name()))?;
        if shapes_random_scene(knob) {
            setup.scene = None;
        }
        match (knob, &mut self.watched[..]) {
            (Knob::Games, _) => Ok(()),
            // An exact game is the same at any speed, so it need not start again.
            (Knob::Rule(Rule::Speed), [only]) if setup.rules.collisions == Collisions::Exact => {
                only.game.set_speed(setup.rules.speed);
                only.setup = setup.clone();
                self.series.follow(std::slice::from_ref(&setup));
                self.setup = setup;
                Ok(())
            }
            _ => self.adopt(setup),
        }
    }
}

/// Turning one of these asks for random bodies, in place of a scene file's.
fn shapes_random_scene(knob: Knob) -> bool {
    matches!(
        knob,
        Knob::Seed | Knob::Rule(Rule::Dots | Rule::Giants | Rule::GiantMass | Rule::Heading)
    )
}
