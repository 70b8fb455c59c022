//! One body's contacts, for its observers.

use bevy::{ecs::world::CommandQueue, prelude::*};

use super::bodies::{components::BodyKind, messages::Contact};

/// A body with this gets a [`Touched`] for each of its contacts, if it still exists as their tick ends.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct ObserveContacts;

/// One of the contacts of a body that has [`ObserveContacts`]. They are triggered in order, as their tick ends.
#[derive(EntityEvent, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Touched<K: BodyKind> {
    /// The body.
    pub entity: Entity,
    /// The contact, with this body first. So its normal points at the other.
    pub contact: Contact<K>,
}

/// Observers wait for the tick's end, since what they did within it would depend on the slicing.
#[derive(Resource, Default)]
pub(super) struct Waiting(CommandQueue);

pub(super) fn collect<K: BodyKind>(
    mut contacts: MessageReader<Contact<K>>,
    observed: Query<(), With<ObserveContacts>>,
    mut waiting: ResMut<Waiting>,
) {
    if observed.is_empty() {
        return contacts.clear();
    }
    for contact in contacts.read().flat_map(|&contact| [contact, contact.reversed()]) {
        let entity = contact.entities[0];
        if observed.contains(entity) {
            waiting.0.push(move |world: &mut World| world.trigger(Touched { entity, contact }));
        }
    }
}

pub(super) fn trigger_all(world: &mut World) {
    if !world.resource::<Waiting>().0.is_empty() {
        std::mem::take(&mut world.resource_mut::<Waiting>().0).apply(world);
    }
}
