//! The choice between levels.

use bevy::prelude::*;
use rand::seq::SliceRandom;

use super::{
    bunkers::{Bunker, Condition, rebuild_one},
    levels::Level,
    messages::{Happening, Intents},
    run::{Dice, Phase, Run},
    tuning,
};

/// A reward for clearing a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Upgrade {
    /// Missiles burst wider.
    WiderBlast,
    /// Missiles fly faster.
    FasterMissiles,
    /// Bunkers reload sooner.
    FasterReload,
    /// Destroyed boulders burst wider.
    LongerChains,
    /// Each standing bunker survives its next strike.
    Shields,
    /// A lost bunker stands again.
    Rebuild,
}

impl Upgrade {
    /// Every upgrade.
    pub const ALL: &[Self] = &[
        Self::WiderBlast,
        Self::FasterMissiles,
        Self::FasterReload,
        Self::LongerChains,
        Self::Shields,
        Self::Rebuild,
    ];
}

/// Up to three upgrades that would each change something.
pub(super) fn offer(run: &Run, conditions: &[Condition]) -> Vec<Upgrade> {
    let mut offer = Upgrade::ALL.to_vec();
    offer.shuffle(&mut run.dice(Dice::Offer));
    offer.retain(|&upgrade| match upgrade {
        Upgrade::Shields => conditions.contains(&Condition::Standing),
        Upgrade::Rebuild => conditions.contains(&Condition::Rubble),
        _ => run.stack_of(upgrade) < tuning::MAX_STACK,
    });
    offer.truncate(3);
    offer
}

/// Applies the player's choice, and begins the next level.
pub(super) fn take_choice(
    mut intents: ResMut<Intents>,
    mut run: ResMut<Run>,
    mut level: ResMut<Level>,
    mut bunkers: Query<&mut Bunker>,
    mut happenings: MessageWriter<Happening>,
) {
    let (Some(choice), Phase::Choosing(offer)) = (intents.choice.take(), &run.phase) else {
        return;
    };
    let choice = choice.filter(|upgrade| offer.contains(upgrade));
    run.upgrades.extend(choice);
    if choice == Some(Upgrade::Rebuild) {
        happenings.write_batch(rebuild_one(&mut bunkers));
    }
    for mut bunker in bunkers.iter_mut().filter(|bunker| bunker.stands()) {
        bunker.ammunition = tuning::MAGAZINE;
        if choice == Some(Upgrade::Shields) {
            bunker.condition = Condition::Shielded;
        }
    }
    run.figures.level += 1;
    run.phase = Phase::Fighting;
    *level = Level::compose(&run);
    happenings.write(Happening::LevelBegan);
}
