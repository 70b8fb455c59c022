//! With all four tricks of a build, playing its way reloads the bunkers.

use bevy::prelude::*;

use crate::bop::{
    bunkers::{Bunker, refund},
    messages::TickEvent,
    run::Run,
    tick::{AddToTick, Step},
    tuning,
    upgrade::Build,
};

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

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::TricksReact, reload);
}

fn reload(
    run: Res<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut bunkers: Query<&mut Bunker>,
) {
    for event in tick_events.read() {
        let build = match event {
            TickEvent::Smashed { link: 2.., .. } => Build::Chains,
            TickEvent::Ate { .. } => Build::Farming,
            TickEvent::Burst { on: Some(_), .. } => Build::Marksman,
            _ => continue,
        };
        if run.has_mastered(build) {
            refund(&mut bunkers, build.row().refund);
        }
    }
}
