//! With all four tricks of a build, playing its way reloads the bunkers.

use bevy::prelude::*;

use crate::bop::{
    bunkers::{Bunker, refund},
    messages::TickEvent,
    run::Run,
    tick::{AddToTick, Step},
    upgrade::Build,
};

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
