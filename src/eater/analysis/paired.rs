//! Whether a change of rules matters: the difference in the giants' rate, over games that share their seeds.

use super::tally::wilson;
use crate::eater::{Outcome, Team};

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Giants,
    White,
    Neither,
}

impl Side {
    const ALL: [Self; 3] = [Self::Giants, Self::White, Self::Neither];

    pub fn of(outcome: &Outcome) -> Self {
        match outcome.winner {
            Some(Team::White) => Self::White,
            Some(_) => Self::Giants,
            None => Self::Neither,
        }
    }
}

/// Counts seeds by who won them under the baseline's rules, and then by who won under ours.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pairs([[u64; 3]; 3]);

/// Our giants' rate less that under the baseline's rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difference {
    /// None if either has no decided game.
    pub value: Option<f64>,
    /// The 95% interval, widened to allow for undecided games going either way. None if the seed does not matter.
    pub interval: Option<[f64; 2]>,
}

impl Pairs {
    pub fn add(&mut self, first: Side, ours: Side) {
        self.0[first as usize][ours as usize] += 1;
    }

    pub fn seeds(&self) -> u64 {
        self.count(|_, _| true)
    }

    /// None if no seed was played under both.
    pub fn difference(&self, depends_on_seed: bool) -> Option<Difference> {
        let rate = |side_of: fn(Side, Side) -> Side| {
            let wins = |side| self.count(|first, ours| side_of(first, ours) == side) as f64;
            Some(wins(Side::Giants) / (wins(Side::Giants) + wins(Side::White)))
                .filter(|it| !it.is_nan())
        };
        let value =
            rate(|_, ours| ours).zip(rate(|first, _| first)).map(|(ours, first)| ours - first);
        let (won, may_win) = (|side| side == Side::Giants, |side| side != Side::White);
        let ([low, _], [_, high]) = (self.interval(may_win, won), self.interval(won, may_win));
        (self.seeds() > 0)
            .then_some(Difference { value, interval: depends_on_seed.then_some([low, high]) })
    }

    /// Newcombe's score interval for paired shares: method 10 of Statistics in Medicine 17 (1998), 2635-2650.
    fn interval(&self, first_won: fn(Side) -> bool, we_won: fn(Side) -> bool) -> [f64; 2] {
        let [both, only_ours, only_first, neither] =
            [(true, true), (false, true), (true, false), (false, false)].map(|wins| {
                self.count(|first, ours| (first_won(first), we_won(ours)) == wins) as f64
            });
        let (seeds, ours, first) = (self.seeds() as f64, both + only_ours, both + only_first);
        let agreement = both * neither - only_ours * only_first;
        let corrected =
            if agreement > 0.0 { (agreement - seeds / 2.0).max(0.0) } else { agreement };
        // With no agreement the divisor may be zero too.
        let correlation =
            corrected / (ours * (seeds - ours) * first * (seeds - first)).sqrt().max(1.0);
        let [[our_fall, our_rise], [first_fall, first_rise]] = [ours, first]
            .map(|wins| wilson(wins as u64, self.seeds()).map(|end| (end - wins / seeds).abs()));
        let joined = |a: f64, b: f64| (a * a - 2.0 * correlation * a * b + b * b).sqrt();
        let middle = (ours - first) / seeds;
        [middle - joined(our_fall, first_rise), middle + joined(our_rise, first_fall)]
    }

    fn count(&self, is_counted: impl Fn(Side, Side) -> bool) -> u64 {
        let cells = Side::ALL.into_iter().flat_map(|first| Side::ALL.map(|ours| (first, ours)));
        let cells = cells.filter(|&(first, ours)| is_counted(first, ours));
        cells.map(|(first, ours)| self.0[first as usize][ours as usize]).sum()
    }
}

impl Difference {
    /// What it shows about the giants' rate.
    pub fn verdict(self) -> &'static str {
        match self.interval.or(self.value.map(|value| [value; 2])) {
            Some([low, _]) if low > 0.0 => "higher",
            Some([_, high]) if high < 0.0 => "lower",
            _ if self.value.is_none() => "too few are decided",
            _ if self.interval.is_none() => "the same",
            _ => "cannot be told from none",
        }
    }

    /// In percentage points: the value, and the interval.
    pub fn in_points(self) -> [String; 2] {
        let points = |share: f64| format!("{:+.1}", 100.0 * share);
        let interval = self.interval.map(|ends| ends.map(points).join(" to "));
        [self.value.map(points), interval].map(|figure| figure.unwrap_or("-".into()))
    }

    /// As in "+2.5 points (+0.4 to +4.6): higher".
    pub fn in_words(self) -> String {
        let [value, interval] = self.in_points();
        let interval = self.interval.map(|_| format!(" ({interval})")).unwrap_or_default();
        format!("{value} points{interval}: {}", self.verdict())
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn difference([both, only_ours, only_first, neither]: [u64; 4]) -> Difference {
        Pairs([[both, only_first, 0], [only_ours, neither, 0], [0; 3]]).difference(true).unwrap()
    }

    #[test]
    fn the_interval_matches_worked_values() {
        for (seeds, expected) in [
            ([36, 12, 2, 0], [0.0569, 0.3404]),
            ([20, 12, 2, 16], [0.0562, 0.3292]),
            ([1, 1, 7, 12], [-0.5069, -0.0256]),
        ] {
            let found = difference(seeds).interval.unwrap();
            assert_eq!(found.map(|end| (end * 1e4).round() / 1e4), expected);
        }
        assert_eq!(difference([20, 12, 2, 16]).in_words(), "+20.0 points (+5.6 to +32.9): higher");
        assert_eq!(difference([50, 0, 0, 0]).verdict(), "cannot be told from none");
    }

    #[test]
    fn the_interval_covers_the_truth_about_nineteen_times_in_twenty() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for (games, chances) in [
            (30, [0.45, 0.15, 0.15, 0.25]),
            (200, [0.53, 0.33, 0.08, 0.06]),
            (200, [0.55, 0.06, 0.03, 0.36]),
            (300, [0.9, 0.07, 0.025, 0.005]),
        ] {
            let mut covers = || {
                let mut seeds = [0; 4];
                for _ in 0..games {
                    let draw: f64 = rng.random();
                    seeds[(1..4)
                        .filter(|&cell| chances[..cell].iter().sum::<f64>() <= draw)
                        .count()] += 1;
                }
                let [low, high] = difference(seeds).interval.unwrap();
                (low..=high).contains(&(chances[1] - chances[2]))
            };
            let covered = (0..4000).filter(|_| covers()).count();
            assert!((3740..=3880).contains(&covered), "{covered} of 4000 for {chances:?}");
        }
    }

    #[test]
    fn undecided_games_count_against_each_end_of_the_interval() {
        let found = Pairs([[20, 2, 0], [12, 16, 5], [0; 3]]).difference(true).unwrap();
        let [lost, won] =
            [[20, 12, 2, 21], [20, 17, 2, 16]].map(|seeds| difference(seeds).interval.unwrap());
        assert_eq!(
            found,
            Difference {
                value: Some(32.0 / 50.0 - 22.0 / 55.0),
                interval: Some([lost[0], won[1]])
            }
        );
    }
}
