//! Salvage: a long chain returns a missile.

use bevy::prelude::*;

use crate::bop::{
    bunkers::{Bunker, refund},
    messages::{Deed, GameEvent},
    run::Run,
    tick::{AddToTick, Step},
    upgrades::Upgrade,
};

const SALVAGE_LINKS: [u32; 2] = [4, 3];

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::TricksReact, salvage);
}

fn salvage(
    run: Res<Run>,
    mut deeds: MessageReader<Deed>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    for &deed in deeds.read() {
        if let Deed::Smashed { link, .. } = deed
            && run
                .ranked(Upgrade::Salvage, SALVAGE_LINKS)
                .is_some_and(|links| link.is_multiple_of(links))
        {
            events.write_batch(
                refund(&mut bunkers, 1.0)
                    .map(|at| GameEvent::Worked { at, trick: Upgrade::Salvage }),
            );
        }
    }
}
