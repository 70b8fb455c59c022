//! What each step of the lesson asks and plays. The answers in `docs/lesson.md` follow from these figures.

use bevy::{math::DVec2, prelude::*};

use crate::{
    eater::{
        Heading, MealRule, Placement, Rules,
        analysis::{power_law::Thinning, recorder::Inquiry},
        experiment::{Experiment, Job},
    },
    gui::laboratory::{
        game::setup::LabSetup,
        series::{Study, topic::Topic},
    },
    physics::Growth,
    views::LessonStep,
};

impl LessonStep {
    pub fn title(self) -> &'static str {
        match self {
            Self::HeadStart => "A head start",
            Self::Change => "Does it matter?",
            Self::BigOrFast => "Big or fast?",
            Self::Decay => "How does it scale?",
            Self::Masses => "Who has the mass?",
        }
    }

    /// It must fit in two lines on a phone.
    pub fn question(self) -> &'static str {
        match self {
            Self::HeadStart => {
                "Three giants, each as heavy as eight dots, meet 300 dots. How often does a giant win?"
            }
            Self::Change => {
                "Which changes the giants' wins: a random heading for every body, or 0.5% more mass?"
            }
            Self::BigOrFast => {
                "Headings are random. Would a giant of mass 3 rather have twice the mass, or twice the pace?"
            }
            Self::Decay => {
                "10,000 discs merge, keeping their momentum. Do their number and energy fall as 1/t?"
            }
            Self::Masses => {
                "All began with mass 1. After 5 seconds, is the mass shared evenly, or do a few hold it?"
            }
        }
    }

    pub fn topic(self) -> Topic {
        match self {
            Self::HeadStart => Topic::Teams,
            Self::Change => Topic::Comparison,
            Self::BigOrFast => Topic::BigOrFast,
            Self::Decay => Topic::Decay,
            Self::Masses => Topic::Masses,
        }
    }

    pub fn study(self) -> Study {
        match self {
            Self::HeadStart | Self::Change => Study::Wins,
            Self::BigOrFast => Study::BigOrFast,
            Self::Decay | Self::Masses => Study::Time(Inquiry {
                fit: Some(Thinning { from: 10.0, to: 100.0 }),
                masses_at: Some(5.0),
            }),
        }
    }

    /// The master seed is fixed, so that a whole class gets the same answers.
    pub fn experiment(self) -> Experiment {
        let rules = self.rules();
        let (combinations, games) = match self {
            Self::HeadStart => (vec![rules], 1000),
            Self::Change => {
                let random = Rules { heading: Heading::Random, ..rules.clone() };
                (vec![rules.clone(), random, Rules { giant_mass: 6.03, ..rules }], 1000)
            }
            Self::BigOrFast => (Study::masses_and_paces(&rules), 300),
            Self::Decay | Self::Masses => (vec![rules], 20),
        };
        Experiment { combinations, scene: None, master_seed: 1, games }
    }

    /// The game to watch.
    pub fn setup(self) -> LabSetup {
        let experiment = Experiment { combinations: vec![self.rules()], ..self.experiment() };
        LabSetup::of(experiment.setup(Job { combination: 0, number: 0 }))
    }

    fn rules(self) -> Rules {
        let classic = Rules { dots: 300, ..default() };
        match self {
            Self::HeadStart | Self::Change => classic,
            Self::BigOrFast => Rules { heading: Heading::Random, giant_mass: 3.0, ..classic },
            // Ballistic aggregation, with 8% of the arena covered.
            Self::Decay | Self::Masses => Rules {
                dots: 10_000,
                dot_mass: 1.0..=1.0,
                giants: 0,
                arena: DVec2::new(768.0, 512.0),
                heading: Heading::Thermal,
                start: Placement::Apart,
                growth: Growth::Area,
                absorb: 1.0,
                meal: MealRule::Momentum,
                ..classic
            },
        }
    }
}
