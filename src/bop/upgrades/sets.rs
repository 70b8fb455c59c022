//! How far a run has got with each build. What a whole set does is in its build's folder.

use crate::bop::{Build, Upgrade, run::Run, tuning};

impl Run {
    /// Whether an upgrade does anything with the run's battery. One that does not is never offered.
    pub fn can_use(&self, upgrade: Upgrade) -> bool {
        !self.loadout.battery.row().has_no_use_for.contains(&upgrade)
    }

    /// How many tricks complete a build: its four, less any that the battery has no use for.
    pub fn size_of(&self, build: Build) -> usize {
        build.upgrades().filter(|&upgrade| self.can_use(upgrade)).count()
    }

    /// How many of a build's tricks are held.
    pub fn progress_in(&self, build: Build) -> usize {
        build.upgrades().filter(|upgrade| self.upgrades.contains(upgrade)).count()
    }

    pub fn has_mastered(&self, build: Build) -> bool {
        self.progress_in(build) >= self.size_of(build)
    }

    pub fn free_slots(&self) -> usize {
        let fusions = self.upgrades.iter().filter(|upgrade| upgrade.fused_from().is_some());
        (tuning::SLOTS + fusions.count())
            .saturating_sub(Build::ALL.iter().map(|&build| self.progress_in(build)).sum())
    }
}
