//! Starting a world's game afresh, or from a copy.

use bevy::{
    ecs::{
        entity::EntityIndexSet,
        entity_disabling::{DefaultQueryFilters, Disabled},
    },
    prelude::*,
};

use super::{
    admission::{MassFollowsRadius, Roster},
    bodies::{
        components::{BodyId, BodyKind, Mass, Position, Radius, SetAside, Velocity},
        laws::{CurrentLaws, Laws},
        messages::{Contact, NearMiss},
        path::Path,
    },
    crowd::{BroadPhase, queue::Touching},
    hierarchy::despawn_sparing_bodies,
    hits::HitReactions,
    time::{
        clock::Clock,
        pacing::Pacing,
        turns::{PerKind, entities_with},
    },
};

/// Readies `world` for a new game under `laws`: no bodies, no messages, and the clock at zero.
///
/// Disabled bodies go too.
pub fn reset<K: BodyKind>(world: &mut World, laws: Laws<K>) {
    for body in entities_with::<K>(world).collect::<Vec<_>>() {
        world.get_entity_mut(body).map(despawn_sparing_bodies).ok();
    }
    // An entity whose `K` was removed keeps its `Path`. Drop that, so it counts as new if it gets a `K` again.
    for former in entities_with::<Path<K>>(world).collect::<Vec<_>>() {
        world.entity_mut(former).remove::<Path<K>>();
    }
    begin(world, laws);
    world.resource_mut::<Messages<Contact<K>>>().clear();
    world.resource_mut::<Messages<NearMiss>>().clear();
    let mut broad_phase = world.resource_mut::<BroadPhase>();
    broad_phase.layers.clear();
    (broad_phase.bodies, broad_phase.pairs_tested) = (0, 0);
}

/// Gives the core's resources the values that a game begins with.
pub(super) fn begin<K: BodyKind>(world: &mut World, laws: Laws<K>) {
    world.insert_resource(CurrentLaws(laws));
    world.insert_resource(Clock::default());
    world.insert_resource(HitReactions::default());
    world.insert_resource(PerKind::<K, Touching>::default());
    world.insert_resource(PerKind::<K, Roster>::default());
    world.insert_resource(PerKind::<K, Pacing>::default());
}

/// A copy of the laws, the clock and the bodies, from which a game continues bit-identically.
///
/// It holds only the core's components; a game can reattach its own by [`BodyId`]. A body that was disabled,
/// by whichever component, is restored with [`Disabled`].
#[derive(Clone)]
pub struct Snapshot<K: BodyKind> {
    laws: Laws<K>,
    clock: Clock,
    touching: Touching,
    next_id: u64,
    bodies: Vec<SavedBody<K>>,
    /// Those that have yet to be numbered, in order of spawning.
    newcomers: Vec<SavedBody<K>>,
}

impl<K: BodyKind> Snapshot<K> {
    /// Copies the game in `world`, between two slices.
    pub fn take(world: &World) -> Self {
        let roster = world.resource::<PerKind<K, Roster>>();
        let newcomers: EntityIndexSet = roster.newcomers.iter().copied().collect();
        let others = entities_with::<K>(world).filter(|body| !newcomers.contains(body));
        let filters = world.resource();
        let save = |body| SavedBody::take(world.get_entity(body).ok()?, filters);
        Self {
            laws: world.resource::<CurrentLaws<K>>().0,
            clock: *world.resource(),
            touching: Touching::clone(world.resource::<PerKind<K, _>>()),
            next_id: roster.next_id,
            bodies: others.filter_map(save).collect(),
            newcomers: newcomers.iter().copied().filter_map(save).collect(),
        }
    }

    /// Replaces the game in `world`, which may be another world, with this copy.
    pub fn restore(&self, world: &mut World) {
        reset(world, self.laws);
        world.insert_resource(self.clock);
        world.insert_resource(PerKind::<K, _>::new(self.touching.clone()));
        for body in &self.bodies {
            body.spawn(world);
        }
        let newcomers = self.newcomers.iter().map(|body| body.spawn(world)).collect();
        world.insert_resource(PerKind::<K, _>::new(Roster {
            next_id: self.next_id,
            newcomers,
            has_arrivals: true,
        }));
    }
}

#[derive(Clone)]
struct SavedBody<K: BodyKind> {
    components: (K, Position, Velocity, Radius, Path<K>),
    id: Option<BodyId>,
    mass: Option<Mass>,
    mass_follows: Option<MassFollowsRadius>,
    set_aside: Option<SetAside>,
    is_disabled: bool,
}

impl<K: BodyKind> SavedBody<K> {
    fn take(body: EntityRef, filters: &DefaultQueryFilters) -> Option<Self> {
        fn part<C: Component + Copy + Default>(body: EntityRef) -> C {
            body.get().copied().unwrap_or_default()
        }
        Some(Self {
            components: (*body.get()?, part(body), part(body), part(body), part(body)),
            id: body.get().copied(),
            mass: body.get().copied(),
            mass_follows: body.get().copied(),
            set_aside: body.get().copied(),
            is_disabled: filters.disabling_ids().any(|id| body.contains_id(id)),
        })
    }

    fn spawn(&self, world: &mut World) -> Entity {
        fn add(body: &mut EntityWorldMut, component: Option<impl Component>) {
            if let Some(component) = component {
                body.insert(component);
            }
        }
        // Each later insert moves the body to another table, so the usual body is spawned whole.
        let mut body = if let (Some(id), Some(mass)) = (self.id, self.mass) {
            world.spawn((self.components, id, mass))
        } else {
            let mut body = world.spawn(self.components);
            add(&mut body, self.id);
            add(&mut body, self.mass);
            body
        };
        add(&mut body, self.mass_follows);
        add(&mut body, self.set_aside);
        add(&mut body, self.is_disabled.then_some(Disabled));
        body.id()
    }
}
