//! Between levels: what is for sale, and what a purchase does.

use bevy::prelude::*;
use rand::seq::SliceRandom;

use super::{checkpoint::Checkpoint, level_start};
use crate::bop::{
    Build, Upgrade,
    bunkers::{Bunker, Condition, conditions},
    messages::{GameEvent, Intents, Order},
    run::{Phase, RngStream, Run, Shop, arsenal::Arsenal, skies::has_boss},
    tuning,
    upgrades::{general::repair, rows::Effect},
};

const CARDS: usize = 3;

impl Shop {
    pub fn open(run: &Run) -> Self {
        Self::default().deal_again(run)
    }

    /// The fusions that are due come first, and then cards that were not on offer just now.
    fn deal_again(&self, run: &Run) -> Self {
        let mut deck = Upgrade::ALL.to_vec();
        let mut rng = run.rng(RngStream::Offer);
        (0..=self.deals % 100).for_each(|_| deck.shuffle(&mut rng));
        deck.retain(|&card| run.can_take(card));
        deck.sort_by_key(|card| (card.fused_from().is_none(), self.cards.contains(card)));
        if self.deals == 0 {
            bring_forward_a_trick(&mut deck, run);
        }
        deck.truncate(CARDS);
        Self { cards: deck, deals: self.deals.saturating_add(1) }
    }

    /// Whether another deal would show a card that is not on offer.
    pub fn has_other_cards(&self, run: &Run) -> bool {
        self.deal_again(run).cards.iter().any(|card| !self.cards.contains(card))
    }

    /// The cards, and after them the repairs that would do something for these bunkers.
    pub fn wares(&self, bunkers: [Condition; 3]) -> impl Iterator<Item = Upgrade> {
        let repairs =
            [(Upgrade::Rebuild, Condition::Rubble), (Upgrade::Shields, Condition::Standing)];
        let needed = repairs.into_iter().filter(move |(_, mends)| bunkers.contains(mends));
        self.cards.iter().copied().chain(needed.map(|(repair, _)| repair))
    }

    /// What the run has after an order, or None if it cannot be carried out. The bunkers are the caller's to mend.
    pub fn after(&self, order: Order, run: &Run, bunkers: [Condition; 3]) -> Option<Run> {
        let mut run = Run { ore: run.ore.checked_sub(order.price())?, ..run.clone() };
        run.phase = match order {
            Order::Buy(upgrade) if self.wares(bunkers).any(|ware| ware == upgrade) => {
                run.upgrades.extend(upgrade.row().max_copies().map(|_| upgrade));
                let mut shop = self.clone();
                shop.cards.retain(|&card| card != upgrade && run.can_take(card));
                Phase::Shopping(shop)
            }
            Order::Reroll if self.has_other_cards(&run) => Phase::Shopping(self.deal_again(&run)),
            Order::Leave => {
                run.figures.level += 1;
                Phase::Fighting
            }
            Order::Buy(_) | Order::Reroll => return None,
        };
        Some(run)
    }
}

impl Order {
    pub fn price(self) -> u32 {
        match self {
            Self::Buy(upgrade) => upgrade.price(),
            Self::Reroll => tuning::REROLL_PRICE,
            Self::Leave => 0,
        }
    }
}

impl Run {
    /// Whether it is a card that could be dealt now.
    pub(crate) fn can_take(&self, card: Upgrade) -> bool {
        let held = self.stack_of(card);
        let is_due = match card.row().effect {
            Effect::ShieldBunkers | Effect::RebuildBunker => false,
            Effect::Perk(_) => true,
            Effect::Trick(..) => held > 0 || self.free_slots() > 0,
            Effect::Fusion(tricks) => {
                has_boss(self.figures.level) && tricks.iter().all(|it| self.upgrades.contains(it))
            }
        };
        let has_room = card.row().max_copies().is_some_and(|most| held < most);
        has_room && is_due && self.can_use(card) && !self.locked.contains(&card)
    }
}

/// Makes sure that one of the first cards furthers the build that is furthest on.
fn bring_forward_a_trick(deck: &mut [Upgrade], run: &Run) {
    let begun = Build::ALL.iter().copied().filter(|&build| run.progress_in(build) > 0);
    let furthest = begun.max_by_key(|&build| run.progress_in(build));
    let furthers =
        |card: &Upgrade| furthest.is_some() && card.build() == furthest && run.stack_of(*card) == 0;
    if let Some(place) = deck.iter().position(furthers).filter(|&place| place >= CARDS)
        && deck[CARDS - 1].fused_from().is_none()
    {
        deck.swap(CARDS - 1, place);
    }
}

pub(crate) fn take_orders(
    mut commands: Commands,
    (mut intents, mut run, arsenal): (ResMut<Intents>, ResMut<Run>, Res<Arsenal>),
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    for order in intents.orders.drain(..) {
        let Phase::Shopping(shop) = &run.phase else {
            continue;
        };
        let Some(after) = shop.after(order, &run, conditions(bunkers.iter())) else {
            continue;
        };
        *run = after;
        match order {
            Order::Buy(upgrade) => {
                events.write_batch(repair(upgrade.row().effect, &mut bunkers));
                events.write(GameEvent::Bought { upgrade });
            }
            Order::Reroll => _ = events.write(GameEvent::Rerolled),
            Order::Leave => commands.queue(level_start::begin_level),
        }
        for mut bunker in bunkers.iter_mut().filter(|bunker| bunker.stands()) {
            (bunker.ammunition, bunker.is_shaken) = (arsenal.magazine, false);
        }
        // So that leaving the run and continuing it undoes nothing.
        commands.queue(Checkpoint::take);
    }
}
