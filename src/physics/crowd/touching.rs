//! The pairs that have hit each other and not yet parted, and what is waiting to be reported.

use std::sync::OnceLock;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use super::Member;
use crate::physics::bodies::{
    components::{BodyId, BodyKind},
    messages::{Parting, WallContact},
    rests::Rests,
};

/// Looks up what a body is touching: those that it has [hit](crate::physics::Encounter::Hit) or come to rest on, and not yet
/// [parted](Parting) from, as of the latest tick. A body that has been despawned since is left out.
#[derive(SystemParam)]
pub struct TouchQuery<'w, 's, K: BodyKind> {
    touching: Res<'w, Touching<K>>,
    rests: Res<'w, Rests<K>>,
    bodies: Query<'w, 's, (), With<K>>,
}

impl<K: BodyKind> TouchQuery<'_, '_, K> {
    /// The bodies that `body` is touching, in order of [`BodyId`].
    pub fn of(&self, body: Entity) -> impl Iterator<Item = Entity> {
        let all = self.touching.by_body.get_or_init(|| {
            let hits = self.touching.pairs.iter().map(|(&ids, touch)| (ids, touch.entities));
            let both_ways = |([a, b], [first, second]): ([BodyId; 2], [Entity; 2])| {
                [(first, b, second), (second, a, first)]
            };
            let mut all: Vec<_> = hits.chain(self.rests.touches()).flat_map(both_ways).collect();
            all.sort_unstable();
            all
        });
        let ours = all[all.partition_point(|&(first, ..)| first < body)..].iter();
        let others = ours.take_while(move |&&(first, ..)| first == body).map(|&(.., other)| other);
        others.filter(move |&other| self.bodies.contains(body) && self.bodies.contains(other))
    }
}

#[derive(Clone, Copy)]
struct Touch<K> {
    entities: [Entity; 2],
    kinds: [K; 2],
}

#[derive(Resource, Clone)]
pub(in crate::physics) struct Touching<K: BodyKind> {
    /// By their ids, the lower first. They are not reported again.
    pairs: HashMap<[BodyId; 2], Touch<K>>,
    /// The partings that are still to be reported.
    ended: Vec<([BodyId; 2], Parting<K>)>,
    pub walls: Vec<(BodyId, WallContact<K>)>,
    /// Each pair both ways round, sorted. It is made only when a game asks.
    by_body: OnceLock<Vec<(Entity, BodyId, Entity)>>,
}

impl<K: BodyKind> Default for Touching<K> {
    fn default() -> Self {
        Self { pairs: default(), ended: default(), walls: default(), by_body: default() }
    }
}

impl<K: BodyKind> Touching<K> {
    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    #[inline]
    pub fn contains(&self, ids: [BodyId; 2]) -> bool {
        self.pairs.contains_key(&ids)
    }

    /// False if the two were touching already.
    pub fn begin(&mut self, a: &Member<K>, b: &Member<K>) -> bool {
        let [a, b] = if a.id < b.id { [a, b] } else { [b, a] };
        self.by_body.take();
        self.pairs
            .insert([a.id, b.id], Touch { entities: [a.entity, b.entity], kinds: [a.kind, b.kind] })
            .is_none()
    }

    /// False if the two were not touching.
    pub fn end(&mut self, ids: [BodyId; 2], time: f64) -> bool {
        self.by_body.take();
        let ended = self.pairs.remove(&ids).inspect(|&Touch { entities, kinds }| {
            self.ended.push((ids, Parting { time, entities, kinds }));
        });
        ended.is_some()
    }

    /// Ends every touch but those that last.
    pub fn end_unless(&mut self, time: f64, lasts: impl Fn([BodyId; 2], [Entity; 2]) -> bool) {
        self.by_body.take();
        let ended = self.pairs.extract_if(|&ids, touch| !lasts(ids, touch.entities));
        self.ended.extend(
            ended.map(|(ids, Touch { entities, kinds })| (ids, Parting { time, entities, kinds })),
        );
    }

    /// Takes note that the pairs at rest have changed, and that these have parted.
    pub fn change_rests(&mut self, parted: impl IntoIterator<Item = ([BodyId; 2], Parting<K>)>) {
        self.by_body.take();
        self.ended.extend(parted);
    }

    /// The bounces off walls since the last call, by time and then by id.
    pub fn take_walls(&mut self) -> impl Iterator<Item = WallContact<K>> {
        self.walls.sort_unstable_by_key(|(id, contact)| (contact.time.to_bits(), *id));
        self.walls.drain(..).map(|(_, contact)| contact)
    }

    /// Drops a touch that was never reported, so that it has no parting either.
    pub fn forget(&mut self, ids: [BodyId; 2]) {
        self.by_body.take();
        self.pairs.remove(&ids);
    }

    /// The partings since the last call, by time and then by id.
    pub fn take_partings(&mut self) -> impl Iterator<Item = Parting<K>> {
        self.ended.sort_unstable_by_key(|(ids, parting)| (parting.time.to_bits(), *ids));
        self.ended.drain(..).map(|(_, parting)| parting)
    }

    /// Follows bodies that a restore has given new entities.
    pub fn rename(&mut self, new_name: impl Fn(Entity) -> Entity) {
        self.by_body.take();
        self.pairs.values_mut().for_each(|touch| touch.entities = touch.entities.map(&new_name));
    }
}
