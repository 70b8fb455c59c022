//! Draws bodies where they are.

use std::marker::PhantomData;

use bevy::{
    ecs::{
        entity::EntityHashMap,
        schedule::{InternedScheduleLabel, ScheduleLabel},
    },
    math::DVec2,
    prelude::*,
    transform::helper::TransformHelper,
};

use crate::{
    geometry::{Leg, Room},
    physics::{
        bodies::{
            components::{BodyKind, Position},
            laws::{CurrentLaws, Laws},
            messages::Contact,
            path::Path,
        },
        time::clock::Clock,
    },
};

/// Keeps the x and y of each `K`'s [`Transform`] at its place. It leaves z, rotation and scale to the game.
///
/// The picture is up to one fixed tick behind, and moves along the path that the body really took, through each
/// bounce. That assumes one tick for each step of [`Time<Fixed>`], as [`PhysicsPlugin::new`](crate::physics::PhysicsPlugin::new)
/// plays. A body that is new, or whose [`Position`] was written, is drawn just there. After a restore, bounces
/// from before the snapshot are not drawn.
///
/// It adds no [`Transform`], which a sprite or a mesh brings. Walls run from the origin up and to the right, so
/// centre the camera on the box. To move a body, write its [`Position`]: the core never reads a [`Transform`].
pub struct TransformSyncPlugin<K: BodyKind> {
    schedule: InternedScheduleLabel,
    kind: PhantomData<K>,
}

/// The systems of [`TransformSyncPlugin`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct TransformSync;

impl<K: BodyKind> TransformSyncPlugin<K> {
    /// For a game whose own systems read the transforms. By default they are set in [`PostUpdate`].
    pub fn in_schedule(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern(), kind: PhantomData }
    }
}

impl<K: BodyKind> Default for TransformSyncPlugin<K> {
    fn default() -> Self {
        Self::in_schedule(PostUpdate)
    }
}

impl<K: BodyKind> Plugin for TransformSyncPlugin<K> {
    fn build(&self, app: &mut App) {
        let systems = (place_bodies::<K>, make_relative::<K>).chain();
        app.add_systems(
            self.schedule,
            systems.in_set(TransformSync).before(TransformSystems::Propagate),
        );
    }
}

/// A body's state at a moment, from which its path can be traced backwards.
#[derive(Clone, Copy)]
struct Waypoint {
    time: f64,
    position: DVec2,
    velocity: DVec2,
    radius: f64,
}

fn place_bodies<K: BodyKind>(
    (time, clock, laws): (Res<Time<Fixed>>, Res<Clock>, Res<CurrentLaws<K>>),
    mut contacts: MessageReader<Contact<K>>,
    mut recent: Local<Vec<Contact<K>>>,
    mut next_contacts: Local<EntityHashMap<Waypoint>>,
    mut bodies: Query<(Entity, &Position, &Path<K>, &mut Transform), With<K>>,
) {
    let now = clock.now();
    let shown = now - (1.0 - time.overstep_fraction_f64()) * time.timestep().as_secs_f64();
    // A restore or a reset sets the laws anew, and undoes the contacts that were read before it.
    if laws.is_changed() {
        recent.clear();
    }
    recent.extend(contacts.read().filter(|contact| shown < contact.time));
    recent.retain(|contact| shown < contact.time && contact.time <= now);
    next_contacts.clear();
    for &Contact { time, entities, centres, velocities, radii, .. } in recent.iter().rev() {
        let waypoint = |side: usize| Waypoint {
            time,
            position: centres[side],
            velocity: velocities[side],
            radius: radii[side],
        };
        next_contacts.extend([0, 1].map(|side| (entities[side], waypoint(side))));
    }
    for (body, position, path, transform) in &mut bodies {
        let Path { leg, .. } = path;
        // Nearly every body has gone straight for the whole tick.
        let place = if leg.start <= shown && now < leg.end && leg.at(now) == position.0 {
            Some(leg.at(shown))
        } else {
            let is_on_path =
                path.motion_at(now, &laws).is_some_and(|(place, _)| place == position.0);
            is_on_path
                .then(|| place_at(shown.max(0.0), path, next_contacts.get(&body), &laws))
                .flatten()
        };
        let translation = place.unwrap_or(position.0).as_vec2().extend(transform.translation.z);
        transform.map_unchanged(|transform| &mut transform.translation).set_if_neq(translation);
    }
}

/// A path holds only its latest legs. But until a body's next contact only walls turn it, and they do so
/// in the same way backwards.
fn place_at<K: BodyKind>(
    time: f64,
    path: &Path<K>,
    next_contact: Option<&Waypoint>,
    laws: &Laws<K>,
) -> Option<DVec2> {
    let Leg { origin, velocity, start, .. } = path.leg;
    if start <= time {
        return Some(path.motion_at(time, laws)?.0);
    }
    let from = next_contact.copied().unwrap_or(Waypoint {
        time: start,
        position: origin,
        velocity,
        radius: path.radius,
    });
    let Room { min, max } = laws.room(path.kind?, from.radius);
    if next_contact.is_none() && !(origin.cmpeq(min) | origin.cmpeq(max)).any() {
        // No wall or contact began this leg, so the body was spawned or restored there.
        return Some(origin);
    }
    // A body that is still flying in from outside has not met that wall.
    let room = Room {
        min: DVec2::select(from.position.cmplt(min), DVec2::NEG_INFINITY, min),
        max: DVec2::select(from.position.cmpgt(max), DVec2::INFINITY, max),
    };
    let seconds = from.time - time;
    Some(Leg::new(from.position, -from.velocity, 0.0, room).advanced_to(seconds, room).at(seconds))
}

/// A [`Position`] is never relative to a parent, but a [`Transform`] is.
fn make_relative<K: BodyKind>(
    children: Query<(Entity, &ChildOf), (With<K>, With<Transform>)>,
    parents: Query<&ChildOf>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
) {
    let mut children: Vec<_> = children.iter().collect();
    children.sort_by_cached_key(|&(child, _)| parents.iter_ancestors(child).count());
    for (child, parent) in children {
        if let Ok(parent) = transforms.p0().compute_global_transform(parent.parent())
            && let Ok(mut transform) = transforms.p1().get_mut(child)
        {
            let relative = parent.affine().inverse().transform_point3(transform.translation);
            // A parent that is scaled to nothing has no inverse.
            if relative.is_finite() {
                transform.translation = relative.with_z(transform.translation.z);
            }
        }
    }
}
