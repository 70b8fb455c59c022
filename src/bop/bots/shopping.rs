//! What a bot spends its ore on.

use rand::{rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::Shopping;
use crate::bop::{
    Build, Upgrade,
    bunkers::Condition,
    messages::Order,
    run::{Run, Shop},
    tuning,
};

/// A bot that is looking for a card gives up after so many deals.
const MOST_DEALS: u32 = 4;

impl Shopping {
    pub(crate) fn next_order(
        self,
        shop: &Shop,
        run: &Run,
        bunkers: [Condition; 3],
        rng: &mut Xoshiro256PlusPlus,
    ) -> Order {
        let can = |order: &Order| shop.after(*order, run, bunkers).is_some();
        let buy = |upgrade| Some(Order::Buy(upgrade)).filter(can);
        let mut buy_any = |is_fit: &dyn Fn(Upgrade) -> bool| {
            let fit = shop.cards.iter().filter(|&&card| is_fit(card));
            Vec::from_iter(fit.filter_map(|&card| buy(card))).choose(rng).copied()
        };
        // It keeps enough to pay for what it may find.
        let has_spare = run.ore >= tuning::DEAR + tuning::REROLL_PRICE;
        let reroll =
            Some(Order::Reroll).filter(|it| has_spare && shop.deals < MOST_DEALS && can(it));
        let order = match self {
            Self::Nothing => None,
            Self::Only(upgrade) => buy(upgrade).or(reroll.filter(|_| run.can_take(upgrade))),
            _ if bunkers.contains(&Condition::Rubble) => buy(Upgrade::Rebuild),
            Self::Any => buy_any(&|_| true).or_else(|| buy(Upgrade::Shields)),
            Self::For(build) if shop.cards.iter().any(|&card| furthers(card, build, run)) => {
                buy_any(&|card| furthers(card, build, run))
            }
            Self::For(build) => {
                let has_room = run.free_slots() > run.size_of(build) - run.progress_in(build);
                reroll
                    .filter(|_| {
                        build.upgrades().any(|it| run.can_take(it) && is_new_trick(it, run))
                    })
                    .or_else(|| buy_any(&|card| has_room || !is_new_trick(card, run)))
                    .or_else(|| buy(Upgrade::Shields))
            }
        };
        order.unwrap_or(Order::Leave)
    }
}

fn is_new_trick(card: Upgrade, run: &Run) -> bool {
    card.build().is_some() && run.stack_of(card) == 0
}

fn furthers(card: Upgrade, build: Build, run: &Run) -> bool {
    card.fused_from().is_some() || card.build() == Some(build) && is_new_trick(card, run)
}
