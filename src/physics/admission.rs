//! Admission: readies new bodies for play, and sets aside those that cannot be played.

use bevy::{
    ecs::{
        entity::EntityIndexSet, entity_disabling::Disabled, lifecycle::HookContext, query::Allow,
        world::DeferredWorld,
    },
    platform::collections::HashSet,
    prelude::*,
};

use super::{
    components::{BodyId, BodyKind, Mass, Position, Radius, SetAside, Velocity},
    crowd::queue::Touching,
    laws::{CurrentLaws, Laws},
    path::Path,
    stepper::turns::PerKind,
};

/// The state of the numbering of one kind's bodies.
#[derive(Clone, Default)]
pub(super) struct Roster {
    /// Above every id so far.
    pub next_id: u64,
    /// The bodies that have no id, or one that may be in use, in order of spawning.
    pub newcomers: Vec<Entity>,
    /// Whether any body has been spawned since the slice began.
    pub has_arrivals: bool,
}

/// Marks a body that came with no [`Mass`].
#[derive(Component, Clone, Copy)]
pub(super) struct MassFollowsRadius;

/// Gives every `K` the components of a body, unless the game's own `#[require]` does so.
pub(super) fn require_components<K: BodyKind>(world: &mut World) {
    fn require<K: BodyKind, C: Component + Default>(world: &mut World) {
        let wanted = world.register_component::<C>();
        let required = world.get_required_components::<K>();
        if required.is_none_or(|required| required.iter_ids().all(|id| id != wanted)) {
            // Bevy refuses once a `K` has been spawned. `complete_bodies` then does the same job.
            world.try_register_required_components::<K, C>().ok();
        }
    }
    world.register_component_hooks::<Path<K>>().on_add(enrol::<K>);
    require::<K, Position>(world);
    require::<K, Velocity>(world);
    require::<K, Radius>(world);
    require::<K, Path<K>>(world);
}

/// Notes a body as it is spawned. A query would give bodies by archetype, and not in that order.
fn enrol<K: BodyKind>(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let id = world.get::<BodyId>(entity).map(|id| u64::from(id.0));
    let mut roster = world.resource_mut::<PerKind<K, Roster>>();
    roster.has_arrivals = true;
    match id {
        Some(id) if id >= roster.next_id => roster.next_id = id + 1,
        _ => roster.newcomers.push(entity),
    }
}

/// Gives each body whatever it lacks, and keeps the masses that follow a radius in step with it.
pub(super) fn complete_bodies<K: BodyKind>(
    mut commands: Commands,
    laws: Res<CurrentLaws<K>>,
    incomplete: Query<
        Entity,
        (With<K>, Or<(Without<Position>, Without<Velocity>, Without<Radius>, Without<Path<K>>)>),
    >,
    massless: Query<(Entity, Option<&Radius>), (With<K>, Without<Mass>)>,
    mut followers: Query<(&mut Mass, &Radius, &Path<K>), With<MassFollowsRadius>>,
) {
    for body in incomplete.iter().sort_by_key::<Entity, _>(|body| body.index()) {
        commands.entity(body).insert_if_new(<(Position, Velocity, Radius, Path<K>)>::default());
    }
    for (body, radius) in &massless {
        let radius = radius.filter(|radius| radius.is_valid()).map_or(0.0, |radius| radius.0);
        commands.entity(body).insert((Mass(laws.growth.mass(radius)), MassFollowsRadius));
    }
    for (mass, &radius, path) in &mut followers {
        follow_radius(mass, radius, path, &laws);
    }
}

/// Derives the mass anew if the game has written the radius, and has left the mass alone.
pub(super) fn follow_radius<K: BodyKind>(
    mut mass: Mut<Mass>,
    radius: Radius,
    path: &Path<K>,
    laws: &Laws<K>,
) {
    if radius.0 != path.radius && radius.is_valid() && laws.growth.radius(mass.0) == path.radius {
        mass.0 = laws.growth.mass(radius.0);
    }
}

/// Gives the next free id to each new body that has none, or has another body's.
pub(super) fn number_bodies<K: BodyKind>(
    mut commands: Commands,
    mut roster: ResMut<PerKind<K, Roster>>,
    mut touching: ResMut<PerKind<K, Touching>>,
    bodies: Query<(Entity, Option<&BodyId>), (With<K>, Allow<Disabled>)>,
    unnumbered: Query<Entity, (With<K>, Without<BodyId>)>,
) {
    roster.has_arrivals = false;
    if roster.newcomers.is_empty() && unnumbered.is_empty() {
        return;
    }
    let newcomers: EntityIndexSet = roster.newcomers.drain(..).chain(&unnumbered).collect();
    let ids = || bodies.iter().filter_map(|(body, id)| Some((body, *id?)));
    roster.next_id = ids().map(|(_, id)| u64::from(id.0) + 1).fold(roster.next_id, u64::max);

    // Only an id that the game chose can be in use, until the numbers run out and start again.
    let may_clash = bodies.iter_many(&newcomers).any(|(_, id)| id.is_some())
        || roster.next_id + newcomers.len() as u64 > u64::from(u32::MAX);
    let (mut in_use, mut to_number) = (HashSet::new(), Vec::new());
    if may_clash {
        in_use.extend(ids().filter(|(body, _)| !newcomers.contains(body)).map(|(_, id)| id));
        // A newcomer may have the id of a despawned body, and must not inherit what that was touching.
        touching.retain(|pair| pair.iter().all(|id| in_use.contains(id)));
    }
    for (body, id) in bodies.iter_many(&newcomers) {
        if id.is_none_or(|&id| !in_use.insert(id)) {
            to_number.push(body);
        }
    }
    for body in to_number {
        while in_use.contains(&BodyId(roster.next_id as u32)) {
            roster.next_id += 1;
        }
        commands.entity(body).insert(BodyId(roster.next_id as u32));
        roster.next_id += 1;
    }
}

/// Takes a body out of play, and names it in the log.
pub(super) fn set_aside(commands: &mut Commands, body: Entity, cause: SetAside) {
    log::warn!("body {body} is set aside until it is mended: {cause}");
    commands.entity(body).try_insert(cause);
}

/// Brings back each body that was set aside, and can now be played.
pub(super) fn readmit_mended<K: BodyKind>(
    mut commands: Commands,
    laws: Res<CurrentLaws<K>>,
    bodies: Query<(Entity, (&Position, &Velocity, &Radius, &K), &Mass), With<SetAside>>,
) {
    for (body, components, mass) in &bodies {
        if mass.is_valid() && Path::new(components, 0.0, &laws).is_ok() {
            commands.entity(body).remove::<SetAside>();
        }
    }
}
