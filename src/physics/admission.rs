//! Admission: gives new bodies their components and ids, and sets aside those that cannot be simulated.

use bevy::{
    ecs::{entity::EntityIndexSet, lifecycle::HookContext, world::DeferredWorld},
    platform::collections::HashSet,
    prelude::*,
};

use super::{
    bodies::{
        by_kind::{PerKind, entities_with},
        components::{BodyId, BodyKind, Mass, Position, Radius, SetAside, Velocity},
        flat::{AdmittedFlat, Flat},
        laws::{CurrentLaws, Laws},
        path::{Path, State},
    },
    crowd::touching::Touching,
    time::clock::Clock,
};

/// Tracks the assignment of ids to one kind's bodies.
#[derive(Clone, Default)]
pub(super) struct Roster {
    /// Greater than every id so far.
    pub next_id: u64,
    /// The bodies that have no id, or one that may be in use, in order of spawning.
    pub newcomers: Vec<Entity>,
    /// Whether any body has been spawned since the slice began.
    pub has_arrivals: bool,
}

/// Marks a body that came with no [`Mass`].
#[derive(Component, Clone, Copy)]
pub(super) struct MassFollowsRadius;

/// What every body has, besides its kind, id and mass.
type Parts<K> = (Position, Velocity, Radius, Path<K>);

/// Gives every `K` the components of a body, unless the game's own `#[require]` does so.
pub(super) fn require_components<K: BodyKind>(world: &mut World) {
    fn require<K: BodyKind, C: Component>(world: &mut World, first: fn() -> C) -> bool {
        let wanted = world.register_component::<C>();
        let required = world.get_required_components::<K>();
        required.is_some_and(|required| required.iter_ids().any(|id| id == wanted))
            || world.try_register_required_components_with::<K, C>(first).is_ok()
    }
    world.register_component_hooks::<Path<K>>().on_add(enrol::<K>);
    let are_required = require::<K, Position>(world, || Position::UNPLACED)
        && require::<K, Velocity>(world, default)
        && require::<K, Radius>(world, default)
        && require::<K, Path<K>>(world, default);
    if are_required {
        return;
    }
    // Bevy refuses new required components once a `K` has been spawned. An observer does the same, more slowly.
    world.add_observer(|add: On<Add, K>, mut commands: Commands| {
        commands.entity(add.entity).try_insert_if_new(Parts::<K>::default());
    });
    let mut early: Vec<_> = entities_with::<K>(world).collect();
    early.sort_by_key(|body| body.index());
    for body in early {
        world.entity_mut(body).insert_if_new(Parts::<K>::default());
    }
}

/// Records bodies in spawn order, which a query would not give: it iterates by archetype.
fn enrol<K: BodyKind>(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let id = world.get::<BodyId>(entity).map(|id| u64::from(id.0));
    let mut roster = world.resource_mut::<PerKind<K, Roster>>();
    roster.has_arrivals = true;
    match id {
        Some(id) if id >= roster.next_id => roster.next_id = id + 1,
        _ => roster.newcomers.push(entity),
    }
}

/// Adds missing components and ids, updates the masses that are derived from a radius, and readmits set-aside
/// bodies that are valid again.
pub(super) fn admit_bodies<K: BodyKind>(
    mut commands: Commands,
    laws: Res<CurrentLaws<K>>,
    mut roster: ResMut<PerKind<K, Roster>>,
    ids: Query<&BodyId, With<K>>,
    unnumbered: Query<Entity, (With<K>, Without<BodyId>)>,
    incomplete: Query<
        Entity,
        (With<K>, Or<(Without<Position>, Without<Velocity>, Without<Radius>, Without<Path<K>>)>),
    >,
    massless: Query<(Entity, Option<&Radius>), (With<K>, Without<Mass>)>,
    mut with_mass: ParamSet<(
        Query<(&mut Mass, &Radius, &Path<K>), With<MassFollowsRadius>>,
        Query<(Entity, (&Position, &Velocity, &Radius, &K), &Mass, &SetAside, Option<&Flat>)>,
        Query<
            (Entity, &mut Path<K>, Option<&Flat>, Option<&AdmittedFlat>, Has<SetAside>),
            Or<(With<Flat>, With<AdmittedFlat>)>,
        >,
    )>,
) {
    for body in &incomplete {
        commands.entity(body).insert_if_new(Parts::<K>::default());
    }
    for (body, radius) in &massless {
        let radius = radius.filter(|radius| radius.is_valid()).map_or(0.0, |radius| radius.0);
        commands.entity(body).insert((Mass(laws.growth.mass(radius)), MassFollowsRadius));
    }
    for (mass, &radius, path) in &mut with_mass.p0() {
        follow_radius(mass, radius, path, &laws);
    }
    for (body, components, mass, &cause, flat) in &with_mass.p1() {
        let has_valid_mass =
            mass.is_valid() || mass.can_bounce() && cause != SetAside::InfiniteMeal;
        let is_valid = flat.map_or(has_valid_mass, |flat| flat.is_valid());
        if is_valid && cause != SetAside::Jammed && Path::new(components, 0.0, &laws).is_ok() {
            commands.entity(body).remove::<SetAside>();
        }
    }
    for (body, mut path, flat, admitted, is_set_aside) in &mut with_mass.p2() {
        if flat.is_none_or(|flat| flat.is_valid()) {
            admit_flat(commands.entity(body), &mut path, flat.copied(), admitted.map(|it| it.0));
        } else if !is_set_aside {
            set_aside(&mut commands, body, SetAside::InvalidNumber);
        }
    }
    roster.has_arrivals = false;
    if !(roster.newcomers.is_empty() && unnumbered.is_empty() && incomplete.is_empty()) {
        roster.newcomers.extend(&unnumbered);
        roster.next_id = ids.iter().map(|id| u64::from(id.0) + 1).fold(roster.next_id, u64::max);
        // A command, since no query reaches the bodies that a game's own component has disabled.
        commands.queue(number_newcomers::<K>);
    }
}

/// A body whose shape is new, changed or removed begins a new path, so that it meets others from now on.
fn admit_flat<K: BodyKind>(
    mut body: EntityCommands,
    path: &mut Path<K>,
    flat: Option<Flat>,
    admitted: Option<Flat>,
) {
    if flat == admitted && path.state == State::Flat {
        return;
    }
    (path.kind, path.state) = (None, flat.map_or(State::Flying, |_| State::Flat));
    match flat {
        Some(flat) => body.insert(AdmittedFlat(flat)),
        None => body.remove::<AdmittedFlat>(),
    };
}

/// Recomputes the mass if the game has written the radius but not the mass.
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

/// Gives the next free id to each newcomer that has none, or has another body's.
fn number_newcomers<K: BodyKind>(world: &mut World) {
    let roster = std::mem::take(&mut **world.resource_mut::<PerKind<K, Roster>>());
    let mut next_id = roster.next_id;
    let is_body = |&body: &Entity| world.get::<K>(body).is_some();
    let newcomers: EntityIndexSet = roster.newcomers.into_iter().filter(is_body).collect();

    // An id can clash only if the game chose it, or if the counter has wrapped around.
    let mut in_use = HashSet::<BodyId>::new();
    if newcomers.iter().any(|&body| world.get::<BodyId>(body).is_some())
        || next_id + newcomers.len() as u64 > u64::from(u32::MAX)
    {
        let others = entities_with::<K>(world).filter(|body| !newcomers.contains(body));
        in_use.extend(others.filter_map(|body| world.get::<BodyId>(body)));
        // A newcomer may reuse a despawned body's id, and must not inherit that body's touching pairs.
        let now = world.resource::<Clock>().now();
        let lasts = |ids: [BodyId; 2], _| ids.iter().all(|id| in_use.contains(id));
        world.resource_mut::<Touching<K>>().end_unless(now, lasts);
    }
    let needs_id = |&body: &Entity| world.get::<BodyId>(body).is_none_or(|&id| !in_use.insert(id));
    for body in newcomers.into_iter().filter(needs_id).collect::<Vec<_>>() {
        while in_use.contains(&BodyId(next_id as u32)) {
            next_id += 1;
        }
        world.entity_mut(body).insert(BodyId(next_id as u32));
        next_id += 1;
    }
    world.resource_mut::<PerKind<K, Roster>>().next_id = next_id;
}

/// Takes a body out of play, and names it in the log.
pub(super) fn set_aside(commands: &mut Commands, body: Entity, cause: SetAside) {
    log::warn!("body {body} is set aside until it is mended: {cause}");
    commands.entity(body).try_insert(cause);
}
