//! With all four tricks of a build, playing its way reloads the bunkers.

use bevy::prelude::*;

use crate::bop::{
    bunkers::{Bunker, refund},
    messages::Deed,
    run::Run,
    tick::{AddToTick, Step},
    upgrades::Build,
};

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::TricksReact, reload);
}

fn reload(run: Res<Run>, mut deeds: MessageReader<Deed>, mut bunkers: Query<&mut Bunker>) {
    for deed in deeds.read() {
        let build = match deed {
            Deed::Smashed { link: 2.., .. } => Build::Chains,
            Deed::Ate { .. } => Build::Farming,
            Deed::Burst { on: Some(_), .. } => Build::Marksman,
            _ => continue,
        };
        if run.has_mastered(build) {
            refund(&mut bunkers, build.row().refund);
        }
    }
}
