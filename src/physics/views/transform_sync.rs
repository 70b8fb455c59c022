//! Draws bodies where they are.

use std::marker::PhantomData;

use bevy::{
    ecs::{
        entity::EntityHashMap,
        schedule::{InternedScheduleLabel, ScheduleLabel},
    },
    math::{Affine2, DVec2},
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
/// It adds no [`Transform`], which a sprite or a mesh brings. A body that is spawned with one and no [`Position`]
/// starts there. After that the core never reads it, so to move a body, write its [`Position`].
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
        let place = (place_bodies::<K>, note_children::<K>).in_set(PlaceBodies);
        app.init_resource::<TickBegan>()
            .init_resource::<BodiesWithParents>()
            .add_observer(start_at_transform::<K>)
            .add_systems(FixedFirst, |mut began: ResMut<TickBegan>, clock: Res<Clock>| {
                began.0 = clock.now()
            })
            .add_systems(
                self.schedule,
                (place, make_relative.after(PlaceBodies))
                    .in_set(TransformSync)
                    .before(TransformSystems::Propagate),
            );
    }
}

/// Every kind is placed before any child is made relative, since its parent may be of another.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct PlaceBodies;

#[derive(Resource, Default)]
struct BodiesWithParents(Vec<(Entity, Entity)>);

/// The clock as the latest fixed step began. If no tick was played in that step, the picture stands still.
#[derive(Resource, Default)]
struct TickBegan(f64);

fn start_at_transform<K: BodyKind>(
    added: On<Add, K>,
    transforms: TransformHelper,
    mut positions: Query<&mut Position, With<Transform>>,
) {
    if let Ok(mut position) = positions.get_mut(added.entity)
        && position.is_unplaced()
        && let Ok(transform) = transforms.compute_global_transform(added.entity)
    {
        position.0 = transform.translation().xy().into();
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
    began: Res<TickBegan>,
    mut contacts: MessageReader<Contact<K>>,
    mut recent: Local<Vec<Contact<K>>>,
    mut next_contacts: Local<EntityHashMap<Waypoint>>,
    mut bodies: Query<(Entity, &Position, &Path<K>, &mut Transform), With<K>>,
) {
    let now = clock.now();
    let played = (now - began.0).clamp(0.0, time.delta_secs_f64());
    let shown = now - (1.0 - time.overstep_fraction_f64()).max(0.0) * played;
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
    let Room { min, max, restitution } = laws.room(path.kind?, from.radius);
    if next_contact.is_none() && !(origin.cmpeq(min) | origin.cmpeq(max)).any() {
        // No wall or contact began this leg, so the body was spawned or restored there.
        return Some(origin);
    }
    // A body that is still flying in from outside has not met that wall.
    let room = Room {
        min: DVec2::select(from.position.cmplt(min), DVec2::NEG_INFINITY, min),
        max: DVec2::select(from.position.cmpgt(max), DVec2::INFINITY, max),
        restitution: if restitution > 0.0 { restitution.recip() } else { 1.0 },
    };
    let seconds = from.time - time;
    Some(Leg::new(from.position, -from.velocity, 0.0, room).advanced_to(seconds, room).at(seconds))
}

fn note_children<K: BodyKind>(
    children: Query<(Entity, &ChildOf), (With<K>, With<Transform>)>,
    mut all: ResMut<BodiesWithParents>,
) {
    all.0.extend(children.iter().map(|(child, parent)| (child, parent.parent())));
}

/// A [`Position`] is never relative to a parent, but a [`Transform`] is.
fn make_relative(
    mut children: ResMut<BodiesWithParents>,
    parents: Query<&ChildOf>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
) {
    children.0.sort_by_cached_key(|&(child, _)| parents.iter_ancestors(child).count());
    for (child, parent) in children.0.drain(..) {
        if let Ok(parent) = transforms.p0().compute_global_transform(parent)
            && let Ok(mut transform) = transforms.p1().get_mut(child)
        {
            // In the plane alone, since 2D games often scale z to zero.
            let [x, y, _, origin] =
                parent.affine().to_cols_array_2d().map(|[x, y, _]| Vec2::new(x, y));
            let relative = Affine2::from_cols(x, y, origin)
                .inverse()
                .transform_point2(transform.translation.xy());
            // A parent that is scaled to nothing has no inverse.
            if relative.is_finite() {
                transform.translation = relative.extend(transform.translation.z);
            }
        }
    }
}
