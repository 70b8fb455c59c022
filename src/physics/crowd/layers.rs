//! Collision layers, which spare the broad phase the pairs of bodies that ignore each other.
//!
//! A common kind that ignores itself, such as bullets, gets a quadtree of its own. That tree is never
//! searched against itself, or against the tree of a kind that it ignores. All other bodies share layer 0.

use std::ops::ControlFlow;

use super::{Crowd, Member, Slot};
use crate::{
    geometry::{Aabb, Quadtree},
    physics::bodies::{
        components::BodyKind,
        laws::{Encounter, Laws},
    },
};

/// One bit of [`Layer::meets`] each, with one left for the shared layer.
const MOST_OWN_LAYERS: usize = 63;
/// A rarer kind makes too few pairs to be worth a tree.
const FEWEST_IN_A_LAYER: usize = 24;
/// Every search looks at each body that came after the trees were built.
const MOST_LATE: usize = 128;

#[derive(Default)]
struct Layer {
    tree: Quadtree,
    /// Its bodies have the slots from this one up to the next layer's.
    first: Slot,
    /// A bit for each layer whose bodies may hit or eat its own.
    meets: u64,
}

#[derive(Default)]
pub struct Layers {
    layers: Vec<Layer>,
    /// The independent parts of the pair search, each as (layer, part of that layer's tree).
    parts: Vec<(usize, usize)>,
    /// The boxes of the bodies that came since, which have the slots from `first_late` on. They are in no tree.
    late: Vec<Aabb>,
    first_late: Slot,
}

/// Working space for sorting a crowd into layers.
pub struct Sorter<K> {
    /// Kinds, each with about how many bodies it has.
    kinds: Vec<(K, usize)>,
    piles: Vec<Vec<(Member<K>, Aabb)>>,
}

impl<K> Default for Sorter<K> {
    fn default() -> Self {
        Self { kinds: Vec::new(), piles: Vec::new() }
    }
}

impl Layers {
    /// Puts the crowd in order of layer, and builds each layer's tree.
    pub fn rebuild<K: BodyKind>(
        &mut self,
        crowd: &mut Crowd<K>,
        laws: &Laws<K>,
        sorter: &mut Sorter<K>,
    ) {
        let (Crowd { members, boxes, .. }, Sorter { kinds, piles }) = (crowd, sorter);
        let ignores = |a, b| laws.encounter(a, b) == Encounter::Nothing;
        count_common_kinds(members, kinds);
        kinds.retain(|&(kind, count)| count >= FEWEST_IN_A_LAYER && ignores(kind, kind));

        self.layers.resize_with(kinds.len() + 1, Layer::default);
        self.layers[0].meets = u64::MAX;
        for (layer, &(kind, _)) in self.layers[1..].iter_mut().zip(&*kinds) {
            let met = (1..).zip(&*kinds).filter(|(_, other)| !ignores(kind, other.0));
            layer.meets = met.fold(1, |bits, (number, _)| bits | 1 << number);
        }

        if kinds.is_empty() {
            self.layers[0].tree.rebuild(boxes);
        } else {
            piles.resize_with(self.layers.len(), Vec::new);
            for (member, aabb) in members.drain(..).zip(boxes.drain(..)) {
                let own = kinds.iter().position(|&(kind, _)| kind == member.kind);
                piles[own.map_or(0, |own| own + 1)].push((member, aabb));
            }
            for (layer, pile) in self.layers.iter_mut().zip(piles) {
                layer.first = members.len() as Slot;
                members.extend(pile.iter().map(|&(member, _)| member));
                boxes.extend(pile.drain(..).map(|(_, aabb)| aabb));
                layer.tree.rebuild_from(layer.first, &boxes[layer.first as usize..]);
            }
        }
        self.late.clear();
        self.first_late = members.len() as Slot;
        self.parts.clear();
        for (number, layer) in self.layers.iter().enumerate() {
            self.parts.extend((0..layer.tree.parts()).map(|part| (number, part)));
        }
    }

    /// Empties the trees, and keeps the shared one's buffers.
    pub fn clear(&mut self) {
        self.layers.truncate(1);
        self.layers.iter_mut().for_each(|layer| layer.tree.rebuild(&[]));
        self.parts.clear();
    }

    /// How many independent parts the pair search is split into. Each pair is in exactly one.
    pub fn parts(&self) -> usize {
        self.parts.len()
    }

    /// Visits the pairs in one part whose boxes overlap, and whose layers can collide.
    pub fn pairs_in_part(
        &self,
        part: usize,
        mut visit: impl FnMut(Slot, Slot) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (number, part) = self.parts[part];
        let ours = &self.layers[number].tree;
        if number == 0 {
            ours.pairs_in_part(part, &mut visit)?;
        }
        let mut later = self.met_by(number).filter(|&(other, _)| other > number);
        later.try_for_each(|(_, theirs)| ours.pairs_with(part, theirs, &mut visit))
    }

    /// Visits each body whose box overlaps `aabb`, in the layers that the body in `slot` can collide with.
    pub fn for_each_near(&self, slot: Slot, aabb: Aabb, mut visit: impl FnMut(Slot)) {
        for (_, tree) in self.met_by(self.layer_of(slot)) {
            tree.for_each_overlapping(aabb, &mut visit);
        }
        let late = (self.first_late..).zip(&self.late);
        late.filter(|(_, late)| late.overlaps(aabb)).for_each(|(slot, _)| visit(slot));
    }

    /// Grows a body's box, currently `held`, to cover `added` as well.
    pub fn enlarge(&mut self, slot: Slot, held: Aabb, added: Aabb) {
        if let Some(late) = slot.checked_sub(self.first_late) {
            self.late[late as usize] = held.union(added);
        } else {
            let layer = self.layer_of(slot);
            self.layers[layer].tree.enlarge(slot, held, added);
        }
    }

    /// Makes room for a body in the next slot, with an empty box. False if there are too many such.
    pub fn add_late(&mut self) -> bool {
        let has_room = self.late.len() < MOST_LATE;
        self.late.extend(has_room.then_some(Aabb::EMPTY));
        has_room
    }

    pub fn node_bounds(&self) -> impl Iterator<Item = Aabb> {
        self.layers.iter().flat_map(|layer| layer.tree.node_bounds())
    }

    fn layer_of(&self, slot: Slot) -> usize {
        match slot < self.first_late {
            true => self.layers[1..].partition_point(|layer| layer.first <= slot),
            false => 0,
        }
    }

    fn met_by(&self, layer: usize) -> impl Iterator<Item = (usize, &Quadtree)> {
        let meets = self.layers[layer].meets;
        let trees = self.layers.iter().map(|layer| &layer.tree).enumerate();
        trees.filter(move |(number, _)| meets >> number & 1 == 1)
    }
}

/// Counts the bodies of each kind with the Misra-Gries algorithm. The counts are exact while there are few
/// kinds; with many, the rarest drop out.
fn count_common_kinds<K: BodyKind>(members: &[Member<K>], counts: &mut Vec<(K, usize)>) {
    counts.clear();
    for run in members.chunk_by(|a, b| a.kind == b.kind) {
        match counts.iter_mut().find(|(kind, _)| *kind == run[0].kind) {
            Some((_, count)) => *count += run.len(),
            None => counts.push((run[0].kind, run.len())),
        }
        if counts.len() > MOST_OWN_LAYERS {
            let least = counts.iter().map(|&(_, count)| count).min().unwrap_or(0);
            counts.iter_mut().for_each(|(_, count)| *count -= least);
            counts.retain(|&(_, count)| count > 0);
        }
    }
}
