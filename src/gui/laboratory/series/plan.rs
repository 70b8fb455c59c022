//! What a series plays, and what for.

use crate::eater::{RuleId, Rules, analysis::recorder::Inquiry, experiment::Experiment};

/// All that it takes to play a series again.
#[derive(Clone, PartialEq)]
pub struct SeriesPlan {
    pub experiment: Experiment,
    pub study: Study,
    /// How many of its games have been played, over all combinations.
    pub played: u64,
}

/// What a series is run for.
#[derive(Clone, Copy, PartialEq)]
pub enum Study {
    Wins,
    /// Its combinations go through the values of one rule.
    Curve(RuleId),
    /// Its combinations are [`Study::masses_and_paces`].
    BigOrFast,
    /// Its games are measured as they are played.
    Time(Inquiry),
}

impl SeriesPlan {
    /// Whether it plays that experiment's games for that study, whatever its length.
    pub fn is_like(&self, other: &Experiment, study: Study) -> bool {
        let Experiment { combinations, scene, master_seed, games: _ } = &self.experiment;
        (self.study, master_seed, combinations, scene)
            == (study, &other.master_seed, &other.combinations, &other.scene)
    }
}

impl Study {
    pub fn masses_and_paces(rules: &Rules) -> Vec<Rules> {
        let with = |giant_mass| {
            [0.25, 0.5, 1.0, 2.0, 4.0].map(|giant_pace| Rules {
                giant_mass,
                giant_pace,
                ..rules.clone()
            })
        };
        [1.5, 3.0, 6.0, 12.0].map(with).concat()
    }

    pub fn inquiry(self) -> Option<Inquiry> {
        if let Self::Time(inquiry) = self { Some(inquiry) } else { None }
    }
}
