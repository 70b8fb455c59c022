//! What the systems work on: a body's components and path, the laws that it obeys, and the messages about it.

pub mod by_kind;
pub mod components;
pub mod flat;
pub mod laws;
pub mod messages;
pub mod path;
pub mod rests;

use bevy::prelude::*;

use self::{
    components::{BodyId, Mass, Position, Radius, SetAside, Velocity},
    flat::Flat,
};

/// Lets inspectors and scenes see the components. An [`App::empty`] has no registry, and needs none.
pub(super) fn register_types(world: &World) {
    if let Some(registry) = world.get_resource::<AppTypeRegistry>() {
        let mut registry = registry.write();
        registry.register::<Position>();
        registry.register::<Velocity>();
        registry.register::<Radius>();
        registry.register::<Mass>();
        registry.register::<Flat>();
        registry.register::<BodyId>();
        registry.register::<SetAside>();
    }
}
