//! Plays one game, and measures it on the way.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{masses::Masses, power_law::Thinning};
use crate::eater::{Error, Game};

/// The times at which every game is sampled. Their spacing grows, since no game's length is known beforehand.
pub(super) static SAMPLE_TIMES: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let tenths = (10..20).chain((20..50).step_by(2)).chain((50..100).step_by(5));
    let in_decade =
        |decade| tenths.clone().map(move |tenths| f64::from(tenths) * 10_f64.powi(decade) / 10.0);
    (0..20).map(|step| f64::from(step) / 20.0).chain((0..=7).flat_map(in_decade)).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub(crate) enum Measure {
    BodiesLeft,
    /// The heaviest body's share of the mass that is left.
    LargestShare,
    /// The Gini coefficient over the starting bodies, with eaten ones counted as zero mass.
    Gini,
    /// The same over the bodies left, which is 0 once only one remains.
    GiniOfSurvivors,
    /// Whether the winner has taken the lead for good.
    Decided,
    /// Whether only one body is left.
    Over,
    /// The total of m·v²/2.
    Energy,
}

impl Measure {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub const FITTED: [Self; 2] = [Self::BodiesLeft, Self::Energy];
    /// Those whose columns start a row of a file.
    pub const LEADING: &[Self] = Self::ALL.split_at(6).0;

    pub fn column(self) -> &'static str {
        match self {
            Self::BodiesLeft => "bodies_left",
            Self::LargestShare => "largest_share",
            Self::Gini => "gini",
            Self::GiniOfSurvivors => "gini_of_survivors",
            Self::Decided => "share_decided",
            Self::Over => "share_over",
            Self::Energy => "energy",
        }
    }
}

/// Each [`Measure`] at one time.
pub(crate) type Sample = [f64; Measure::ALL.len()];

/// What is asked of the games besides their means over time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Inquiry {
    /// The stage of each game to which power laws are fitted.
    pub fit: Option<Thinning>,
    /// The game second at which the masses are counted.
    pub masses_at: Option<f64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Recorder {
    pub(super) starting_bodies: usize,
    /// Up to the first that shows the game's end.
    pub(super) samples: Vec<Sample>,
    pub(super) masses: Masses,
    /// When the masses are to be counted, unless that is done.
    masses_due: Option<f64>,
}

impl Recorder {
    /// For a game that has not begun.
    pub fn new(game: &Game, inquiry: Inquiry) -> Self {
        let starting_bodies = game.bodies_left();
        Self {
            starting_bodies,
            samples: Vec::new(),
            masses: Masses::default(),
            masses_due: inquiry.masses_at,
        }
    }

    /// Plays a slice of the game. True once it is over, and the record is whole.
    pub fn play_on(&mut self, game: &mut Game) -> Result<bool, Error> {
        let sample_due = SAMPLE_TIMES[self.samples.len()];
        let due = self.masses_due.map_or(sample_due, |time| time.min(sample_due));
        if !game.play_towards_time(due, drop)? {
            return Ok(false);
        }
        let is_now = |time: f64| time == due || game.outcome().is_some();
        if self.masses_due.take_if(|time| is_now(*time)).is_some() {
            self.masses = Masses::of(masses_and_energies(game).into_iter().map(|[mass, _]| mass));
        }
        if is_now(sample_due) {
            // Nothing that is measured changes between meals.
            let unchanged = self
                .samples
                .last()
                .filter(|last| last[Measure::BodiesLeft as usize] == game.bodies_left() as f64);
            self.samples.push(unchanged.copied().unwrap_or_else(|| self.measure(game)));
        }
        if let Some(decided) = game.outcome().and_then(|outcome| outcome.decided_seconds) {
            for (sample, &time) in self.samples.iter_mut().zip(&*SAMPLE_TIMES) {
                sample[Measure::Decided as usize] = (decided <= time).into();
            }
        }
        Ok(game.outcome().is_some())
    }

    fn measure(&self, game: &Game) -> Sample {
        let left = masses_and_energies(game);
        let [total, energy] = [0, 1].map(|part| left.iter().map(|body| body[part]).sum::<f64>());
        let count = left.len() as f64;
        // The mass-weighted mean rank, with the heaviest body as rank 1.
        let mean_rank = left.iter().rev().zip(1..).map(|([mass, _], rank)| mass * f64::from(rank));
        let mean_rank = mean_rank.sum::<f64>() / total;
        let gini = |bodies: f64| ((bodies + 1.0 - 2.0 * mean_rank) / bodies).max(0.0);
        Measure::ALL.map(|measure| match measure {
            Measure::BodiesLeft => count,
            Measure::LargestShare => left[left.len() - 1][0] / total,
            Measure::Gini => gini(self.starting_bodies as f64),
            Measure::GiniOfSurvivors => gini(count),
            // Known only at the end.
            Measure::Decided => 0.0,
            Measure::Over => (left.len() == 1).into(),
            Measure::Energy => energy,
        })
    }
}

/// From the lightest up, so that no sum depends on the order in which the world holds the bodies.
fn masses_and_energies(game: &Game) -> Vec<[f64; 2]> {
    let bodies = game.bodies().into_iter();
    let mut all: Vec<_> = bodies
        .map(|(_, body)| [body.mass, body.mass * body.velocity.length_squared() / 2.0])
        .collect();
    // None is negative, so their bit patterns sort in the same order.
    all.sort_unstable_by_key(|body| body.map(f64::to_bits));
    all
}
