//! The median of any number of games, in memory that does not grow with them.
//!
//! Games come in a random order, so the median of the first n stays within about √n places of the
//! final one. Values further from it than that need only be counted (Munro and Paterson's method).

/// How many values are kept on each side of the median. Over the limit of 10⁸ games, it wanders
/// about 5,000 places.
const MARGIN: usize = 1 << 15;

#[derive(Clone, Debug)]
pub(crate) struct Median {
    /// Every value strictly between `low` and `high`.
    kept: Vec<f64>,
    low: f64,
    high: f64,
    up_to_low: u64,
    count: u64,
    margin: usize,
}

impl Median {
    /// For values in a random order, as an experiment's are.
    pub fn of_random_order() -> Self {
        Self { margin: MARGIN, ..Self::exact() }
    }

    /// For values in any order, as in a file that someone has sorted. It keeps them all.
    pub fn exact() -> Self {
        let (low, high) = (f64::NEG_INFINITY, f64::INFINITY);
        Self { kept: Vec::new(), low, high, up_to_low: 0, count: 0, margin: usize::MAX }
    }

    pub fn add(&mut self, value: f64) {
        self.count += 1;
        if value <= self.low {
            self.up_to_low += 1;
        } else if value < self.high {
            self.kept.push(value);
            if self.kept.len() / 4 == self.margin {
                self.narrow();
            }
        }
    }

    fn narrow(&mut self) {
        self.kept.sort_unstable_by(f64::total_cmp);
        let middle = (self.count / 2).saturating_sub(self.up_to_low) as usize;
        // With many ties at `low` or `high`, the median can lie outside `kept`. That bound then does not move.
        let middle = middle.min(self.kept.len());
        self.low = middle.checked_sub(self.margin).map_or(self.low, |place| self.kept[place]);
        self.high = self.kept.get(middle + self.margin).copied().unwrap_or(self.high);
        self.up_to_low += self.kept.partition_point(|&value| value <= self.low) as u64;
        self.kept.retain(|&value| self.low < value && value < self.high);
    }

    pub fn get(&mut self) -> Option<f64> {
        self.kept.sort_unstable_by(f64::total_cmp);
        let ranked = |rank: u64| match rank.checked_sub(self.up_to_low) {
            None => self.low,
            Some(place) => self.kept.get(place as usize).copied().unwrap_or(self.high),
        };
        (self.count > 0).then(|| ranked((self.count - 1) / 2).midpoint(ranked(self.count / 2)))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn it_equals_the_sorted_middle_with_any_ties_and_keeps_few_values() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        // Ties at the top are games that reach the time limit, and at the bottom those over at once.
        for (least, most) in [(0.0, 1.0), (0.0, 0.3), (0.0, 0.5), (0.7, 1.0), (0.5, 0.5)] {
            let mut values: Vec<_> =
                (0..100_000).map(|_| rng.random::<f64>().clamp(least, most)).collect();
            let mut median = Median { margin: 1024, ..Median::exact() };
            values.iter().for_each(|&value| median.add(value));
            values.sort_by(f64::total_cmp);
            assert_eq!(median.get(), Some(values[49_999].midpoint(values[50_000])));
            assert!(median.kept.capacity() <= 4096);
        }
    }
}
