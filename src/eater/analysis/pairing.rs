//! Finds each game's partner as an experiment is played: the game of the baseline with the same seed.

use super::{comparison::baseline_of, group::Group, paired::Side};
use crate::eater::{Outcome, experiment::Job, shard::Order};

pub(crate) struct Pairing {
    baseline: usize,
    order: Order,
    /// The number of the latest game.
    number: u64,
    /// For each combination, its games that are not yet paired, by rising number.
    waiting: Vec<Vec<(u32, Side)>>,
}

impl Pairing {
    pub fn new(groups: &[Group], order: Order) -> Self {
        Self {
            baseline: baseline_of(groups),
            order,
            number: 0,
            waiting: vec![Vec::new(); groups.len()],
        }
    }

    pub fn add(&mut self, job: Job, outcome: &Outcome, groups: &mut [Group]) {
        // Once a new seed begins, no partner for an earlier one can come. That keeps the memory flat.
        if self.order == Order::Together && job.number != self.number {
            self.settle(groups);
        }
        self.number = job.number;
        if groups.len() > 1 {
            self.waiting[job.combination].push((job.number as u32, Side::of(outcome)));
        }
    }

    /// Counts the waiting games that have a partner, and forgets them all.
    pub fn settle(&mut self, groups: &mut [Group]) {
        let partners = &self.waiting[self.baseline];
        for (games, group) in self.waiting.iter().zip(groups) {
            for (number, side) in games {
                if let Ok(place) = partners.binary_search_by_key(number, |&(number, _)| number) {
                    group.pairs.add(partners[place].1, *side);
                }
            }
        }
        self.waiting.iter_mut().for_each(Vec::clear);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        eater::{Rules, analysis::median::Median},
        heap_tests::heap_growth,
    };

    #[test]
    fn it_holds_nothing_for_the_seeds_that_are_past() {
        let mut groups = [9, 3]
            .map(|dots| Group::new(&Rules { dots, ..Rules::default() }, "", &[], Median::exact()));
        let mut pairing = Pairing::new(&groups, Order::Together);
        let growth = heap_growth(|| {
            for place in 0..20_000 {
                let job = Job { combination: place % 2, number: place as u64 / 2 };
                pairing.add(job, &Outcome::new(None, 1.0), &mut groups);
            }
        });
        pairing.settle(&mut groups);
        assert!(growth < 1000 && groups[0].pairs.seeds() == 10_000, "{growth}");
    }
}
