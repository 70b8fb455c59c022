//! How games go over time, averaged in memory that does not grow with their number.

use super::{
    masses::Masses,
    power_law::{PowerLaw, Thinning},
    recorder::{Inquiry, Measure, Recorder, SAMPLE_TIMES, Sample},
};

/// The sum of many games' records. A game that has ended contributes its final sample to all later times.
///
/// Add the games in order of their numbers, so that the rounding does not depend on threads or shards.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    pub inquiry: Inquiry,
    sums: Vec<Sample>,
    ends: Sample,
    pub games: u64,
    /// One for each of [`Measure::FITTED`].
    pub laws: [PowerLaw; 2],
    pub masses: Masses,
}

impl History {
    pub fn new(inquiry: Inquiry) -> Self {
        Self { inquiry, ..Self::default() }
    }

    pub fn add(&mut self, Recorder { starting_bodies, samples, masses, .. }: &Recorder) {
        let Some((end, earlier)) = samples.split_last() else {
            return;
        };
        self.sums.resize(self.sums.len().max(samples.len()), self.ends);
        let padded = samples.iter().chain(std::iter::repeat(end));
        for (sum, sample) in self.sums.iter_mut().zip(padded).chain([(&mut self.ends, end)]) {
            sum.iter_mut().zip(sample).for_each(|(sum, value)| *sum += value);
        }
        self.games += 1;
        self.masses.add(masses);

        let thinning =
            |sample: &Sample| *starting_bodies as f64 / sample[Measure::BodiesLeft as usize];
        // A game that stops short of the range's end would be fitted over another range than the rest.
        if let Some(Thinning { from, to }) = self.inquiry.fit.filter(|fit| thinning(end) >= fit.to)
        {
            let timed = SAMPLE_TIMES.iter().zip(earlier).skip(1);
            let fitted = timed.filter(|(_, sample)| (from..=to).contains(&thinning(sample)));
            for (law, measure) in self.laws.iter_mut().zip(Measure::FITTED) {
                law.add(fitted.clone().map(|(&time, sample)| (time, sample[measure as usize])));
            }
        }
    }

    /// Each time with the games' mean, until the last of them has ended.
    pub fn means(&self, time_limit: f64) -> impl Iterator<Item = (f64, Sample)> {
        let mean = |sum: &Sample| sum.map(|sum| sum / self.games as f64);
        SAMPLE_TIMES.iter().map(move |time| time.min(time_limit)).zip(self.sums.iter().map(mean))
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::DVec2;

    use super::*;
    use crate::eater::{Body, Game, Rules, Team};

    /// A body of mass 3 runs down two still ones, of mass 1 and then 2.
    fn record(pace: f64) -> Recorder {
        let body = |(x, vx, mass)| Body {
            position: DVec2::new(x, 200.0),
            velocity: DVec2::new(vx, 0.0),
            mass,
            team: Team::White,
        };
        let scene = [(100.0, pace, 3.0), (114.0, 0.0, 1.0), (126.0, 0.0, 2.0)].map(body);
        let scene = scene.into_iter().collect();
        let mut game = Game::new(&Rules { absorb: 1.0, ..Rules::default() }, &scene).unwrap();
        let mut recorder = Recorder::new(&game, Inquiry { fit: None, masses_at: Some(2.01) });
        while !recorder.play_on(&mut game).unwrap() {}
        recorder
    }

    #[test]
    fn the_means_match_a_worked_case_in_either_order() {
        // One game has its meals at 1 and 2 seconds, and the other at 2 and 4.
        for paces in [[10.0, 5.0], [5.0, 10.0]] {
            let mut history = History::default();
            paces.into_iter().for_each(|pace| history.add(&record(pace)));
            for (time, expected) in [
                (0.0, [3.0, 0.5, 2.0 / 9.0, 2.0 / 9.0, 1.0, 0.0, 93.75]),
                (3.0, [1.5, 5.0 / 6.0, 5.0 / 9.0, 1.0 / 12.0, 1.0, 0.5, 175.0]),
                (4.0, [1.0, 1.0, 2.0 / 3.0, 0.0, 1.0, 1.0, 187.5]),
            ] {
                let (_, mean) = history.means(3600.0).find(|&(at, _)| at == time).unwrap();
                let is_near = mean.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9);
                assert!(is_near, "{time}: {mean:?}");
            }
            assert_eq!(history.means(3600.0).last().map(|(time, _)| time), Some(4.0));
            // Just after 2 seconds, one game has a body of mass 6, and the other has masses 4 and 2.
            let bins = history.masses.bins().map(|bin| (bin.from, bin.bodies, bin.share_of_mass));
            assert_eq!(Vec::from_iter(bins), [(2.0, 1, 2.0 / 12.0), (4.0, 2, 10.0 / 12.0)]);
        }
    }
}
