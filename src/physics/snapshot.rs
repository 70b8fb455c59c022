//! Starting a world's game afresh, from a copy, or under other laws.

use bevy::{
    ecs::{
        component::ComponentId,
        entity::{EntityHashMap, EntityHashSet, EntityIndexSet},
        entity_disabling::{DefaultQueryFilters, Disabled},
        world::WorldId,
    },
    prelude::*,
};

use super::{
    admission::{MassFollowsRadius, Roster},
    bodies::{
        by_kind::{PerKind, entities_with, entities_with_id},
        components::{BodyId, BodyKind, Mass, Position, Radius, SetAside, Velocity},
        flat::{AdmittedFlat, Flat},
        laws::{CurrentLaws, Laws},
        messages::{Contact, NearMiss, Parting, WallContact},
        path::Path,
        rests::Rests,
    },
    crowd::{BroadPhase, touching::Touching},
    hierarchy::despawn_sparing,
    hits::HitReactions,
    observers::Waiting,
    time::{clock::Clock, pacing::Pacing, turns::Kinds},
};

/// Readies `world` for a new game under `laws`: no bodies, no messages, and the clock at zero.
///
/// Disabled bodies go too.
pub fn reset<K: BodyKind>(world: &mut World, laws: Laws<K>) {
    reset_except(world, laws, &default());
}

/// Changes the laws, with the arena, and keeps the bodies. They go on from their components, as if those had just been
/// written. Call it anywhere outside the [`Physics`](super::Physics) schedule, such as through `Commands::queue`.
pub fn set_laws<K: BodyKind>(world: &mut World, laws: Laws<K>) {
    world.insert_resource(CurrentLaws(laws));
    world.insert_resource(PerKind::<K, Pacing>::default());
    for body in entities_with::<Path<K>>(world).collect::<Vec<_>>() {
        world.get_mut::<Path<K>>(body).into_iter().for_each(|mut path| path.kind = None);
    }
}

fn reset_except<K: BodyKind>(world: &mut World, laws: Laws<K>, kept: &EntityHashSet) {
    let is_unwanted = |body: &Entity| !kept.contains(body);
    for body in entities_with::<K>(world).filter(is_unwanted).collect::<Vec<_>>() {
        world.get_entity_mut(body).map(|body| despawn_sparing(body, kept)).ok();
    }
    // An entity whose `K` was removed keeps its `Path`. Drop that, so it counts as new if it gets a `K` again.
    for former in entities_with::<Path<K>>(world).filter(is_unwanted).collect::<Vec<_>>() {
        world.entity_mut(former).remove::<Path<K>>();
    }
    begin(world, laws);
    world.resource_mut::<Messages<Contact<K>>>().clear();
    world.resource_mut::<Messages<Parting<K>>>().clear();
    world.resource_mut::<Messages<WallContact<K>>>().clear();
    world.resource_mut::<Messages<NearMiss>>().clear();
    world.resource_mut::<Kinds>().straggler = None;
    let kind = world.component_id::<K>();
    let turn = world.resource::<Kinds>().all.iter().position(|&it| Some(it) == kind);
    let mut broad_phase = world.resource_mut::<BroadPhase>();
    broad_phase.turn = turn.expect("the kind has a plugin");
    broad_phase.layers_mut().clear();
    (broad_phase.bodies, broad_phase.pairs_tested) = (0, 0);
}

/// Gives the core's resources the values that a game begins with.
pub(super) fn begin<K: BodyKind>(world: &mut World, laws: Laws<K>) {
    world.insert_resource(CurrentLaws(laws));
    world.insert_resource(Clock::default());
    world.insert_resource(HitReactions::default());
    world.insert_resource(Waiting::default());
    world.insert_resource(Touching::<K>::default());
    world.insert_resource(Rests::<K>::default());
    world.insert_resource(PerKind::<K, Roster>::default());
    world.insert_resource(PerKind::<K, Pacing>::default());
}

/// A copy of the laws, the clock and the bodies, from which a game continues bit-identically.
///
/// It holds only the core's components, and the kind. A body that was disabled, by whichever component, is
/// restored with [`Disabled`] unless it is disabled still.
#[derive(Clone)]
pub struct Snapshot<K: BodyKind> {
    world: WorldId,
    laws: Laws<K>,
    clock: Clock,
    touching: Touching<K>,
    rests: Rests<K>,
    /// The bodies of other kinds. One of those may have become a `K` by the time of a restore.
    strangers: EntityHashSet,
    next_id: u64,
    bodies: Vec<SavedBody<K>>,
    /// Those that have yet to be numbered, in order of spawning.
    newcomers: Vec<SavedBody<K>>,
}

impl<K: BodyKind> Snapshot<K> {
    /// Copies the game in `world`. Call it, and [`Self::restore`], anywhere outside the [`Physics`](super::Physics)
    /// schedule: from an exclusive system, or through `Commands::queue`.
    pub fn take(world: &World) -> Self {
        let roster = world.resource::<PerKind<K, Roster>>();
        let newcomers: EntityIndexSet = roster.newcomers.iter().copied().collect();
        let others = entities_with::<K>(world).filter(|body| !newcomers.contains(body));
        let filters = world.resource();
        let save = |body| SavedBody::take(world.get_entity(body).ok()?, filters);
        let strangers =
            other_kinds::<K>(world).into_iter().flat_map(|kind| entities_with_id(world, kind));
        Self {
            world: world.id(),
            laws: world.resource::<CurrentLaws<K>>().0.clone(),
            rests: Rests::clone(world.resource()),
            strangers: strangers.collect(),
            clock: *world.resource(),
            touching: Touching::clone(world.resource()),
            next_id: roster.next_id,
            bodies: others.filter_map(save).collect(),
            newcomers: newcomers.iter().copied().filter_map(save).collect(),
        }
    }

    /// Rolls the game in `world` back to this copy, and drops the core's unread messages.
    ///
    /// A body whose entity still exists keeps it, with the game's own components as they are now. Bodies
    /// that have been spawned since are despawned. The rest, and all in another world, get new entities
    /// with only the core's components: reattach your own by [`BodyId`], as in an `On<Add, K>` observer. That
    /// runs only for those, and can read the core's components. A snapshot knows only the entities that it was
    /// taken with, so such a body gets yet another at each restore.
    ///
    /// Touches are as they were, with no [`Contact`] or [`Parting`] to say so. Ask a [`TouchQuery`](super::TouchQuery).
    pub fn restore(&self, world: &mut World) {
        let all = || self.bodies.iter().chain(&self.newcomers);
        let is_kept = |&body: &Entity| world.id() == self.world && world.get_entity(body).is_ok();
        let kept: EntityHashSet = all().map(|body| body.entity).filter(is_kept).collect();
        let strangers = Vec::from_iter(self.strangers.iter().copied().filter(is_kept));
        // A body has one kind at a time. It is for a stranger's own snapshot to give it back its kind.
        let others = other_kinds::<K>(world);
        for &body in kept.iter().filter(|_| !others.is_empty()) {
            world.entity_mut(body).remove_by_ids(&others);
        }
        strangers.iter().for_each(|&body| _ = world.entity_mut(body).remove::<(K, Path<K>)>());
        reset_except(world, self.laws.clone(), &kept.iter().copied().chain(strangers).collect());
        world.insert_resource(self.clock);
        let disabling: Vec<_> = world.resource::<DefaultQueryFilters>().disabling_ids().collect();
        let mut put_back = |body: &SavedBody<K>| match world.get_entity_mut(body.entity) {
            Ok(entity) if kept.contains(&body.entity) => body.overwrite(entity, &disabling),
            _ => body.spawn(world),
        };
        let mut entities: Vec<_> = all().map(&mut put_back).collect();

        let (mut touching, mut rests) = (self.touching.clone(), self.rests.clone());
        if !touching.is_empty() || rests.has_any() {
            let names: EntityHashMap<_> =
                all().map(|body| body.entity).zip(entities.iter().copied()).collect();
            // A body that was despawned just before the snapshot has yet to part, and means nothing in another world.
            let lost = |old| if world.id() == self.world { old } else { Entity::PLACEHOLDER };
            let new_name = |old| names.get(&old).copied().unwrap_or(lost(old));
            touching.rename(new_name);
            rests.rename(new_name);
        }
        world.insert_resource(touching);
        world.insert_resource(rests);
        let newcomers = entities.split_off(self.bodies.len());
        world.insert_resource(PerKind::<K, _>::new(Roster {
            next_id: self.next_id,
            newcomers,
            has_arrivals: true,
        }));
    }
}

fn other_kinds<K: BodyKind>(world: &World) -> Vec<ComponentId> {
    let all = world.resource::<Kinds>().all.iter().copied();
    all.filter(|&kind| Some(kind) != world.component_id::<K>()).collect()
}

#[derive(Clone)]
struct SavedBody<K: BodyKind> {
    entity: Entity,
    components: (K, Position, Velocity, Radius, Path<K>),
    id: Option<BodyId>,
    mass: Option<Mass>,
    mass_follows: Option<MassFollowsRadius>,
    flat: Option<Box<(Option<Flat>, Option<AdmittedFlat>)>>,
    set_aside: Option<SetAside>,
    is_disabled: bool,
}

impl<K: BodyKind> SavedBody<K> {
    fn take(body: EntityRef, filters: &DefaultQueryFilters) -> Option<Self> {
        fn part<C: Component + Copy + Default>(body: EntityRef) -> C {
            body.get().copied().unwrap_or_default()
        }
        Some(Self {
            entity: body.id(),
            components: (*body.get()?, part(body), part(body), part(body), part(body)),
            id: body.get().copied(),
            mass: body.get().copied(),
            mass_follows: body.get().copied(),
            flat: (body.contains::<Flat>() || body.contains::<AdmittedFlat>())
                .then(|| Box::new((body.get().copied(), body.get().copied()))),
            set_aside: body.get().copied(),
            is_disabled: filters.disabling_ids().any(|id| body.contains_id(id)),
        })
    }

    fn overwrite(&self, mut body: EntityWorldMut, disabling: &[ComponentId]) -> Entity {
        fn set<C: Component>(body: &mut EntityWorldMut, component: Option<C>) {
            match component {
                Some(component) => body.insert(component),
                None => body.remove::<C>(),
            };
        }
        body.insert(self.components);
        set(&mut body, self.id);
        set(&mut body, self.mass);
        set(&mut body, self.mass_follows);
        set(&mut body, self.set_aside);
        let (flat, admitted) = self.flat.as_deref().copied().unwrap_or_default();
        set(&mut body, flat);
        set(&mut body, admitted);
        match (self.is_disabled, disabling.iter().any(|&id| body.contains_id(id))) {
            (true, false) => _ = body.insert(Disabled),
            (false, true) => _ = body.remove_by_ids(disabling),
            _ => {}
        }
        body.id()
    }

    fn spawn(&self, world: &mut World) -> Entity {
        fn add(body: &mut EntityWorldMut, component: Option<impl Component>) {
            if let Some(component) = component {
                body.insert(component);
            }
        }
        // Each later insert moves the body to another table, so the usual body is spawned whole.
        let (flat, admitted) = self.flat.as_deref().copied().unwrap_or_default();
        let mut body = if let (Some(id), Some(mass), None) = (self.id, self.mass, flat) {
            world.spawn((self.components, id, mass))
        } else {
            // An observer of the kind must find the shape.
            let mut body = world.spawn_empty();
            add(&mut body, flat);
            body.insert(self.components);
            add(&mut body, self.id);
            add(&mut body, self.mass);
            body
        };
        add(&mut body, admitted);
        add(&mut body, self.mass_follows);
        add(&mut body, self.set_aside);
        add(&mut body, self.is_disabled.then_some(Disabled));
        body.id()
    }
}
