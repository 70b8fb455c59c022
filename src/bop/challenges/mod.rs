//! Authored puzzles: a fixed sky, a few missiles, one goal and up to three stars.
//!
//! Each is a file in `assets/challenges`, built into the program. `docs/formats.md` describes them.

mod attempt;
mod goal;
pub(crate) mod replay;

mod wave;

use std::sync::LazyLock;

use bevy::math::DVec2;
use ron::extensions::Extensions;
use serde::Deserialize;

pub(super) use self::attempt::judge;
use self::wave::Wave;
pub(crate) use self::{
    attempt::Attempt,
    goal::{Goal, Mishap},
};
use super::{boulders::Throw, run::skies::Sky, upgrade::Upgrade};

pub(crate) const IN_A_SKY: usize = 6;

macro_rules! files {
    ($($id:literal),* $(,)?) => {
        [$(($id, include_str!(concat!("../../../assets/challenges/", $id, ".ron")))),*]
    };
}

/// In the order of play. Saves know a challenge by its file's name, so that must never change.
const FILES: [(&str, &str); IN_A_SKY * Sky::ALL.len()] = files![
    "lead-the-target",
    "light-the-fuse",
    "let-it-eat",
    "count-your-missiles",
    "one-missile-twelve-boulders",
    "starve-the-glutton",
    "a-boulder-of-six",
    "crack-the-geode",
    "hands-off",
    "turn-the-tables",
    "cold-snap",
    "homecoming",
    "short-fuse",
    "feed-it-a-bomb",
    "top-of-the-arc",
    "miss-on-purpose",
    "through-and-through",
    "keep-them-apart",
    "closing-in",
    "the-hunted",
    "three-for-one",
    "minefield",
    "overfed",
    "the-maw",
];

pub(crate) static CHALLENGES: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
    let format = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let read = |(place, (id, text))| match format.from_str(text) {
        Ok(challenge) => Challenge { id, place, ..challenge },
        // They are built in, and the tests read them all.
        Err(error) => panic!("assets/challenges/{id}.ron:{error}"),
    };
    FILES.into_iter().enumerate().map(read).collect()
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Challenge {
    #[serde(skip)]
    pub id: &'static str,
    /// In [`CHALLENGES`], from 0.
    #[serde(skip)]
    pub place: usize,
    pub name: String,
    /// A nudge towards its insight.
    pub hint: String,
    pub goal: Goal,
    /// The marks for one, two and three.
    pub stars: [u32; 3],
    pub forbids: Option<Mishap>,
    /// In each bunker, from the left.
    pub missiles: [u32; 3],
    #[serde(default)]
    pub upgrades: Vec<Upgrade>,
    boulders: Vec<Wave>,
    /// When to fire, and at what x and y, for three stars.
    solution: Vec<(f64, f64, f64)>,
}

impl Challenge {
    pub fn sky(&self) -> Sky {
        Sky::ALL[self.place / IN_A_SKY]
    }

    pub fn next(&self) -> Option<&'static Self> {
        CHALLENGES.get(self.place + 1)
    }

    /// What is asked, in a sentence.
    pub fn task(&self) -> String {
        let implied = (self.goal != Goal::Defend).then_some(Mishap::BunkerLost);
        let task = self.goal.task(self.stars[0]);
        match self.forbids.or(implied) {
            Some(mishap) => format!("{task}, and {}", mishap.words()[0]),
            None => task,
        }
    }

    pub fn solution(&self) -> impl Iterator<Item = (f64, DVec2)> {
        self.solution.iter().map(|&(time, x, y)| (time, DVec2::new(x, y)))
    }

    pub(super) fn throws(&self) -> impl Iterator<Item = (f64, Throw)> {
        self.boulders.iter().flat_map(Wave::throws)
    }
}
