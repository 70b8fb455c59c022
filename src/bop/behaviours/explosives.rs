//! What eats something explosive becomes more so.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use crate::bop::{
    boulders::Boulder,
    kinds::traits::{Devours, Explosive},
    messages::{Act, Deed, GameEvent},
};

const WIDENING: f64 = 55.0;
const WIDEST: f64 = 290.0;

/// The reach of each explosive boulder in this tick. It outlasts those that are eaten.
#[derive(Resource, Default)]
pub struct Charges(pub EntityHashMap<f64>);

pub fn note_charges(boulders: Query<(Entity, &Explosive)>, mut charges: ResMut<Charges>) {
    charges.0.clear();
    charges.0.extend(boulders.iter().map(|(entity, explosive)| (entity, explosive.reach)));
}

pub fn pass_on_charges(
    mut commands: Commands,
    mut deeds: MessageReader<Deed>,
    mut charges: ResMut<Charges>,
    eaters: Query<(), (With<Boulder>, Without<Devours>)>,
    mut events: MessageWriter<GameEvent>,
) {
    for &deed in deeds.read() {
        if let Deed::Ate { eater, eaten, at, .. } = deed
            && let Some(&eaten) = charges.0.get(&eaten)
        {
            let reach = charges.0.entry(eater).or_default();
            *reach = (reach.max(eaten) + WIDENING).min(WIDEST);
            if eaters.contains(eater) {
                commands.entity(eater).insert(Explosive { reach: *reach });
                events.write(GameEvent::Acted { at, act: Act::Primed });
            }
        }
    }
}
