//! How games go over time, averaged in memory that does not grow with their number.

use strum::VariantArray;

use crate::{
    eater::{Outcome, Scene},
    physics::Meal,
};

/// The sums are fixed-point with this scale, so they do not depend on the order of addition.
const PARTS: f64 = 1e12;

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
}

impl Measure {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn column(self) -> &'static str {
        match self {
            Self::BodiesLeft => "bodies_left",
            Self::LargestShare => "largest_share",
            Self::Gini => "gini",
            Self::GiniOfSurvivors => "gini_of_survivors",
            Self::Decided => "share_decided",
            Self::Over => "share_over",
        }
    }
}

/// Each [`Measure`] at one time.
pub(crate) type Sample = [f64; Measure::ALL.len()];
type Sum = [u128; Measure::ALL.len()];

/// The times at which every game is sampled. Their spacing grows, since no game's length is known beforehand.
fn sample_times() -> impl Iterator<Item = f64> {
    let tenths = (10..20).chain((20..50).step_by(2)).chain((50..100).step_by(5));
    let in_decade = move |decade| {
        tenths.clone().map(move |tenths| f64::from(tenths) * 10_f64.powi(decade) / 10.0)
    };
    (0..20).map(|step| f64::from(step) / 20.0).chain((0..=7).flat_map(in_decade))
}

/// Samples one game, from its meals.
pub(crate) struct Recorder {
    /// By id; zero once eaten.
    masses: Vec<f64>,
    samples: Vec<Sample>,
    next_time: f64,
}

impl Recorder {
    pub fn new(scene: &Scene) -> Self {
        let masses = scene.bodies().iter().map(|body| body.mass).collect();
        Self { masses, samples: Vec::new(), next_time: 0.0 }
    }

    pub fn add(&mut self, meal: &Meal) {
        self.sample_before(meal.time);
        self.masses[meal.eater.0 as usize] = meal.mass;
        self.masses[meal.eaten.0 as usize] = 0.0;
    }

    /// The samples, up to the first that shows the game's end.
    pub fn finish(mut self, outcome: &Outcome) -> Vec<Sample> {
        self.sample_before(outcome.seconds);
        self.samples.push(self.measure());
        for (sample, time) in self.samples.iter_mut().zip(sample_times()) {
            let is_decided = outcome.decided_seconds.is_some_and(|decided| decided <= time);
            sample[Measure::Decided as usize] = is_decided.into();
        }
        self.samples
    }

    fn sample_before(&mut self, time: f64) {
        if self.next_time < time {
            let due = sample_times().take_while(|&due| due < time).count();
            self.samples.resize(due, self.measure());
            self.next_time = sample_times().nth(due).unwrap_or(f64::INFINITY);
        }
    }

    fn measure(&self) -> Sample {
        let mut left: Vec<_> = self.masses.iter().copied().filter(|&mass| mass > 0.0).collect();
        left.sort_unstable_by(f64::total_cmp);
        let (count, total) = (left.len() as f64, left.iter().sum::<f64>());
        // The mass-weighted mean rank, with the heaviest body as rank 1.
        let mean_rank = left.iter().rev().zip(1..).map(|(mass, rank)| mass * f64::from(rank));
        let mean_rank = mean_rank.sum::<f64>() / total;
        let gini = |bodies: f64| ((bodies + 1.0 - 2.0 * mean_rank) / bodies).max(0.0);
        Measure::ALL.map(|measure| match measure {
            Measure::BodiesLeft => count,
            Measure::LargestShare => left[left.len() - 1] / total,
            Measure::Gini => gini(self.masses.len() as f64),
            Measure::GiniOfSurvivors => gini(count),
            // Known only at the end.
            Measure::Decided => 0.0,
            Measure::Over => (left.len() == 1).into(),
        })
    }
}

/// The sum of many games' samples. A game that has ended contributes its final sample to all later times.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    sums: Vec<Sum>,
    ends: Sum,
    pub games: u64,
}

impl History {
    pub fn add(&mut self, samples: &[Sample]) {
        let Some(end) = samples.last() else {
            return;
        };
        self.sums.resize(self.sums.len().max(samples.len()), self.ends);
        let padded = samples.iter().chain(std::iter::repeat(end));
        for (sum, sample) in self.sums.iter_mut().zip(padded).chain([(&mut self.ends, end)]) {
            for (sum, value) in sum.iter_mut().zip(sample) {
                *sum += (value * PARTS).round() as u128;
            }
        }
        self.games += 1;
    }

    /// Each time with the games' mean, until the last of them has ended.
    pub fn means(&self, time_limit: f64) -> impl Iterator<Item = (f64, Sample)> {
        let mean = |sum: &Sum| sum.map(|sum| sum as f64 / PARTS / self.games as f64);
        sample_times().map(move |time| time.min(time_limit)).zip(self.sums.iter().map(mean))
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::DVec2;

    use super::*;
    use crate::eater::{Body, Game, Rules, Team};

    /// A body of mass 3 runs down two still ones, of mass 1 and then 2.
    fn samples(pace: f64) -> Vec<Sample> {
        let body = |(x, vx, mass)| Body {
            position: DVec2::new(x, 200.0),
            velocity: DVec2::new(vx, 0.0),
            mass,
            team: Team::White,
        };
        let scene = [(100.0, pace, 3.0), (114.0, 0.0, 1.0), (126.0, 0.0, 2.0)].map(body);
        let scene = scene.into_iter().collect();
        let mut recorder = Recorder::new(&scene);
        let game = Game::new(&Rules { absorb: 1.0, ..Rules::default() }, &scene);
        let outcome = game.unwrap().finish(|meal| recorder.add(&meal)).unwrap();
        recorder.finish(&outcome)
    }

    #[test]
    fn the_means_match_a_worked_case_in_either_order() {
        // One game has its meals at 1 and 2 seconds, and the other at 2 and 4.
        for paces in [[10.0, 5.0], [5.0, 10.0]] {
            let mut history = History::default();
            paces.into_iter().for_each(|pace| history.add(&samples(pace)));
            for (time, expected) in [
                (0.0, [3.0, 0.5, 2.0 / 9.0, 2.0 / 9.0, 1.0, 0.0]),
                (3.0, [1.5, 5.0 / 6.0, 5.0 / 9.0, 1.0 / 12.0, 1.0, 0.5]),
                (4.0, [1.0, 1.0, 2.0 / 3.0, 0.0, 1.0, 1.0]),
            ] {
                let (_, mean) = history.means(3600.0).find(|&(at, _)| at == time).unwrap();
                let is_near = mean.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9);
                assert!(is_near, "{time}: {mean:?}");
            }
            assert_eq!(history.means(3600.0).last().map(|(time, _)| time), Some(4.0));
        }
    }
}
