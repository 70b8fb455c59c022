//! The bet. A meal that was shown in time leaves a vein of gold in the eater, and each vein is one ore when
//! the boulder is broken. Any other meal is an accident, and only makes it heavier.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::Boulder;
use crate::bop::{
    Kind,
    messages::{GameEvent, TickEvent},
    run::Run,
};

/// What a boulder has at stake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Veins {
    pub ore: u32,
    /// Whether it is on its way to a meal that was shown in time. `forecast.rs` keeps this up to date.
    pub is_in_bet: bool,
}

impl Veins {
    /// Ore is never lost to a meal, whether or not that adds to it.
    pub fn after_eating(self, eaten: Self) -> Self {
        Self { ore: self.ore + eaten.ore + u32::from(self.is_in_bet && eaten.is_in_bet), ..self }
    }
}

/// The veins of each boulder that has anything at stake in this tick. They outlast those that are eaten.
#[derive(Resource, Default)]
pub(crate) struct Stakes(EntityHashMap<Veins>);

pub(crate) fn note_stakes(boulders: Query<(Entity, &Boulder)>, mut stakes: ResMut<Stakes>) {
    let at_stake = boulders.iter().filter(|(_, boulder)| boulder.veins != Veins::default());
    stakes.0.clear();
    stakes.0.extend(at_stake.map(|(entity, boulder)| (entity, boulder.veins)));
}

pub(crate) fn pass_on_veins(
    mut tick_events: MessageReader<TickEvent>,
    (mut stakes, mut run): (ResMut<Stakes>, ResMut<Run>),
    mut boulders: Query<&mut Boulder>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Ate { eater, eaten, kinds, at } = event
            && let Some(&eaten) = stakes.0.get(&eaten)
        {
            if kinds[0] == Kind::Pet {
                run.earn(eaten.ore);
                continue;
            }
            let veins = stakes.0.entry(eater).or_default();
            let together = veins.ore + eaten.ore;
            *veins = veins.after_eating(eaten);
            events.write_batch((veins.ore > together).then_some(GameEvent::Veined { at }));
            if let Ok(mut boulder) = boulders.get_mut(eater) {
                boulder.veins = *veins;
            }
        }
    }
}
