//! How far a run has got with each build. What a whole set does is in its build's folder.

use crate::bop::{Build, run::Run, tuning};

impl Run {
    /// How many of a build's four upgrades are held.
    pub fn progress_in(&self, build: Build) -> usize {
        build.upgrades().filter(|upgrade| self.upgrades.contains(upgrade)).count()
    }

    pub fn has_mastered(&self, build: Build) -> bool {
        self.progress_in(build) == build.upgrades().count()
    }

    pub fn free_slots(&self) -> usize {
        tuning::SLOTS.saturating_sub(Build::ALL.iter().map(|&build| self.progress_in(build)).sum())
    }
}
