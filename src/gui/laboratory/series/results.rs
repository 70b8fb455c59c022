//! The games of one setup, whichever series played them. `report` makes one row of the same games.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    eater::{
        Error, Outcome,
        analysis::{
            comparison::Comparison,
            group::Group,
            history::History,
            median::Median,
            paired::{Pairs, Side},
            recorder::Inquiry,
        },
        experiment::{Experiment, Job},
        files::games::{GameRow, Layout},
        setup::{GameResult, Setup},
        workers::Played,
    },
    physics::BodyId,
};

pub struct Results {
    /// Its seed does not matter.
    pub setup: Setup,
    /// Present if its games are measured as they are played.
    pub inquiry: Option<Inquiry>,
    pub group: Group,
    /// The games of each master seed, from the first on. Games that were watched have none.
    endings: BTreeMap<u64, Vec<Ending>>,
}

/// All that is kept of a game. The rest of its row in a games file follows from its seed.
#[derive(Clone, Copy)]
struct Ending {
    seconds: f64,
    decided_seconds: f64,
    winner: Option<BodyId>,
    side: Side,
}

impl Results {
    pub fn new(setup: Setup, inquiry: Option<Inquiry>) -> Self {
        let (name, teams) = setup.scene.as_ref().map_or(("", &[][..]), |it| (&it.name, &it.teams));
        let group = Group {
            history: History::new(inquiry.unwrap_or_default()),
            ..Group::new(&setup.rules, name, teams, Median::of_random_order())
        };
        Self { setup, inquiry, group, endings: BTreeMap::new() }
    }

    /// Whether it has that setup's scene, and its rules as far as they are in play.
    pub fn is_of(&self, other: &Setup) -> bool {
        let key = |Setup { rules, scene, .. }: &Setup| {
            (scene.as_ref().map(|scene| scene.hash), rules.in_play(scene.is_some()))
        };
        key(&self.setup) == key(other)
    }

    pub fn games_of(&self, master_seed: u64) -> u64 {
        self.endings.get(&master_seed).map_or(0, |endings| endings.len() as u64)
    }

    /// Counts that game of a master seed, unless it has been counted already.
    pub fn add(&mut self, master_seed: u64, number: u64, Played { result, record }: &Played) {
        if number != self.games_of(master_seed) {
            return;
        }
        self.endings.entry(master_seed).or_default().push(Ending {
            seconds: result.outcome.seconds,
            decided_seconds: result.outcome.decided_seconds.unwrap_or_default(),
            winner: result.outcome.winner_id,
            side: Side::of(&result.outcome),
        });
        self.group.add(result);
        if let Some(record) = record.as_ref().filter(|_| self.inquiry.is_some()) {
            self.group.history.add(record);
        }
    }

    pub fn shares_seeds_with(&self, other: &Self) -> bool {
        self.endings.keys().any(|seed| other.endings.contains_key(seed))
    }

    fn pairs_with(&self, baseline: &Self) -> Pairs {
        let mut pairs = Pairs::default();
        for (seed, ours) in &self.endings {
            let partners = baseline.endings.get(seed).into_iter().flatten();
            partners.zip(ours).for_each(|(partner, ours)| pairs.add(partner.side, ours.side));
        }
        pairs
    }

    /// Those of `all` that have games, side by side; none if none has. The baseline is by default the first.
    pub fn compared<'a>(
        all: impl IntoIterator<Item = &'a Self>,
        baseline: Option<&Self>,
    ) -> Option<Comparison> {
        let all: Vec<_> = all.into_iter().filter(|it| it.group.tally.games() > 0).collect();
        let baseline = baseline.or(all.first().copied())?;
        let group = |results: &&Self| Group {
            is_baseline: std::ptr::eq(*results, baseline),
            pairs: results.pairs_with(baseline),
            ..results.group.clone()
        };
        let seeds: BTreeSet<_> = all.iter().flat_map(|it| it.endings.keys()).copied().collect();
        Some(Comparison::in_order(all.iter().map(group).collect(), Vec::from_iter(seeds)))
    }

    /// The rows that `experiment` writes for these rules, for each master seed.
    pub fn write_rows(&self, file: &mut Vec<u8>) -> Result<(), Error> {
        for (&master_seed, endings) in &self.endings {
            let (combinations, scene) = (vec![self.setup.rules.clone()], self.setup.scene.clone());
            let experiment =
                Experiment { combinations, scene, master_seed, games: endings.len() as u64 };
            for (&Ending { seconds, decided_seconds, winner, .. }, number) in
                endings.iter().zip(0..)
            {
                let job = Job { combination: 0, number };
                let scene = experiment.setup(job).starting_scene()?;
                let outcome = Outcome {
                    winner: winner.map(|id| scene.bodies()[id.0 as usize].team.clone()),
                    seconds,
                    winner_id: winner,
                    decided_seconds: winner.map(|_| decided_seconds),
                };
                let result = GameResult::new(outcome, &scene);
                file.extend(GameRow::new(&experiment, job).line(Layout::PRESENT, &result));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{eater::Rules, heap_tests::heap_growth};

    #[test]
    fn only_a_few_bytes_are_held_of_each_game() {
        let mut results =
            Results::new(Setup { rules: Rules::default(), scene: None, seed: 1 }, None);
        let result = GameResult { outcome: Outcome::new(None, 1.0), winner_start: None };
        let played = Played { result, record: None };
        let growth = heap_growth(|| (0..4096).for_each(|number| results.add(1, number, &played)));
        assert!(results.group.tally.games() == 4096 && growth < 41 * 4096, "{growth}");
    }
}
