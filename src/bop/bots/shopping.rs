//! Which upgrade a bot takes.

use rand::{rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::Shopping;
use crate::bop::{Upgrade, run::Run};

impl Shopping {
    pub(crate) fn choose(
        self,
        offer: &[Upgrade],
        run: &Run,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<Upgrade> {
        let any = offer.choose(rng).copied();
        match self {
            Self::Only(upgrade) | Self::Prefer(upgrade) if offer.contains(&upgrade) => {
                Some(upgrade)
            }
            Self::Any | Self::Prefer(_) => any,
            Self::Nothing | Self::Only(_) => None,
            Self::For(build) => {
                let is_new_trick =
                    |upgrade: Upgrade| upgrade.build().is_some() && run.stack_of(upgrade) == 0;
                let has_room = run.free_slots() > run.size_of(build) - run.progress_in(build);
                let own = offer
                    .iter()
                    .find(|&&upgrade| upgrade.build() == Some(build) && is_new_trick(upgrade));
                let harmless: Vec<_> =
                    offer.iter().filter(|&&upgrade| has_room || !is_new_trick(upgrade)).collect();
                let fusion = offer.iter().find(|upgrade| upgrade.fused_from().is_some());
                fusion.or(own).or(harmless.choose(rng).copied()).copied()
            }
        }
    }
}
