//! Which upgrades are offered after a level.

use rand::seq::SliceRandom;

use super::rows::Effect;
use crate::bop::{
    Build, Upgrade,
    bunkers::Condition,
    run::{RngStream, Run},
};

/// Up to three upgrades that would each change something. One furthers the build that is furthest on.
pub(crate) fn offer(run: &Run, conditions: &[Condition]) -> Vec<Upgrade> {
    let mut offer = Upgrade::ALL.to_vec();
    offer.shuffle(&mut run.rng(RngStream::Offer));
    offer.retain(|upgrade| run.can_use(*upgrade) && !run.locked.contains(upgrade));
    offer.retain(|&upgrade| match upgrade.row().effect {
        Effect::ShieldBunkers => conditions.contains(&Condition::Standing),
        Effect::RebuildBunkers => conditions.contains(&Condition::Rubble),
        Effect::Trick(..) if run.stack_of(upgrade) == 0 => run.free_slots() > 0,
        Effect::Perk(_) | Effect::Trick(..) => {
            Some(run.stack_of(upgrade)) < upgrade.row().max_copies()
        }
    });
    let begun = Build::ALL.iter().copied().filter(|&build| run.progress_in(build) > 0);
    let furthest = begun.max_by_key(|&build| run.progress_in(build));
    let furthers = |upgrade: &Upgrade| {
        furthest.is_some() && upgrade.build() == furthest && run.stack_of(*upgrade) == 0
    };
    if let Some(place) = offer.iter().position(furthers).filter(|&place| place >= 3) {
        offer.swap(place % 3, place);
    }
    offer.truncate(3);
    offer
}
