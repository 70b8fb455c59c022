//! Bodies in Bevy's hierarchy. A body is independent of its parent, and must not be despawned with it.

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use super::time::turns::Kinds;

/// Despawns a body with its descendants, except that any body among them is detached and plays on.
pub(super) fn despawn_sparing_bodies(body: EntityWorldMut) {
    despawn_sparing(body, &default());
}

/// The same, and it also spares those in `kept`, which a restore is about to make bodies again.
pub(super) fn despawn_sparing(mut body: EntityWorldMut, kept: &EntityHashSet) {
    if let Some(children) = body.get::<Children>() {
        let mut to_visit = children.to_vec();
        body.world_scope(|world| {
            let kinds = world.resource::<Kinds>().all.clone();
            while let Some(descendant) = to_visit.pop() {
                let mut descendant = world.entity_mut(descendant);
                if kept.contains(&descendant.id())
                    || kinds.iter().any(|&kind| descendant.contains_id(kind))
                {
                    descendant.remove::<ChildOf>();
                } else {
                    to_visit.extend(descendant.get::<Children>().into_iter().flatten());
                }
            }
        });
    }
    body.despawn();
}
