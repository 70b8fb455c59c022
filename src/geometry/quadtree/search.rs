//! Traversals of a branch: overlapping pairs within it or with another branch, and queries by one box.

use std::{
    cell::Cell,
    ops::{ControlFlow, Range},
};

use super::{
    block::{Block, LANES, set_bits},
    branch::{Branch, Link, Subtree},
    leaf::near_pairs,
};
use crate::geometry::Aabb;

/// For a block tested against itself, masks the lane pairs `(i, j)` with `i < j`, so each pair counts once.
const LATER_LANES: u32 = 0b0000_1000_1100_1110;

impl Branch {
    /// Visits each overlapping pair in a subtree once.
    pub fn pairs_within(
        &self,
        Subtree { link, bounds }: Subtree,
        visit: &mut impl FnMut(u32, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if let Some(leaf) = link.leaf() {
            let (blocks, ids) = (&self.blocks[leaf.clone()], &self.ids[leaf]);
            let aabb = |place: usize| Some(blocks.get(place / LANES)?.get(place % LANES));
            return near_pairs(blocks, bounds, |a, b| match aabb(a).zip(aabb(b)) {
                Some((ours, theirs)) if ours.overlaps(theirs) => {
                    visit(ids.as_flattened()[a], ids.as_flattened()[b])
                }
                _ => ControlFlow::Continue(()),
            });
        }
        let node = &self.nodes[link.node()];
        let meetings = node.bounds.overlapping_block(&node.bounds);
        // An empty child does not overlap itself, so this skips it.
        for lane in (0..LANES).filter(|lane| meetings >> (lane * LANES + lane) & 1 == 1) {
            self.pairs_within(node.child(lane), visit)?;
        }
        for bit in set_bits(meetings & LATER_LANES) {
            self.pairs_across(node.child(bit / LANES), self, node.child(bit % LANES), visit)?;
        }
        ControlFlow::Continue(())
    }

    /// Visits each overlapping pair of a box in `ours` and a box in `theirs`, a subtree of `other`.
    pub fn pairs_across(
        &self,
        ours: Subtree,
        other: &Self,
        theirs: Subtree,
        visit: &mut impl FnMut(u32, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // Descends into the larger side, so that one huge box does not get its neighbours tested too.
        if ours.bounds.half_perimeter() < theirs.bounds.half_perimeter() {
            return other.pairs_across(theirs, self, ours, visit);
        }
        if let Some(leaf) = ours.link.leaf() {
            for slot in self.leaf_hits(leaf, theirs.bounds) {
                let (block, lane) = (slot / LANES, slot % LANES);
                let id = self.ids[block][lane];
                let aabb = self.blocks[block].get(lane);
                other.query(theirs.link, aabb, &mut |found| visit(id, found))?;
            }
        } else {
            let node = &self.nodes[ours.link.node()];
            for lane in set_bits(node.bounds.overlapping(theirs.bounds)) {
                self.pairs_across(node.child(lane), other, theirs, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits each box below `link` that overlaps `aabb`.
    pub fn query(
        &self,
        link: Link,
        aabb: Aabb,
        visit: &mut impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if let Some(leaf) = link.leaf() {
            let ids = self.ids.as_flattened();
            for slot in self.leaf_hits(leaf, aabb) {
                visit(ids[slot])?;
            }
            return ControlFlow::Continue(());
        }
        let node = &self.nodes[link.node()];
        for lane in set_bits(node.bounds.overlapping(aabb)) {
            self.query(node.links[lane], aabb, visit)?;
        }
        ControlFlow::Continue(())
    }

    /// Visits the boxes of each leaf below `link` whose `cost` is at most `best`, which the visits may lower. Cheap
    /// nodes go first.
    pub fn visit_cheapest(
        &self,
        link: Link,
        cost: &impl Fn(Aabb) -> f64,
        best: &Cell<f64>,
        visit: &mut impl FnMut(u32),
    ) {
        if let Some(leaf) = link.leaf() {
            // A visit costs no more than a box's `cost`, and far less if a filter turns the box down.
            let in_last_block = self.blocks[leaf.end - 1].overlapping(Aabb::FINITE).count_ones();
            let count = (leaf.len() - 1) * LANES + in_last_block as usize;
            return self.ids[leaf].as_flattened()[..count].iter().for_each(|&id| visit(id));
        }
        let costs = |block: &Block| -> [_; LANES] {
            let of_lane = |aabb| if aabb == Aabb::EMPTY { f64::INFINITY } else { cost(aabb) };
            std::array::from_fn(|lane| (of_lane(block.get(lane)), lane))
        };
        let is_cheap = |&(cost, _): &(f64, usize)| cost <= best.get();
        let node = &self.nodes[link.node()];
        let mut children = costs(&node.bounds);
        children.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for (_, lane) in children.into_iter().filter(is_cheap) {
            self.visit_cheapest(node.links[lane], cost, best, visit);
        }
    }

    /// Grows box `id`, currently `held`, and its ancestors' bounds by `added`. False if it is not below `link`.
    pub fn enlarge(&mut self, link: Link, id: u32, held: Aabb, added: Aabb) -> bool {
        if let Some(leaf) = link.leaf() {
            let first = leaf.start * LANES;
            let place = self.ids[leaf].as_flattened().iter().position(|&found| found == id);
            return place
                .map(|place| first + place)
                .inspect(|slot| self.blocks[slot / LANES].enlarge(slot % LANES, added))
                .is_some();
        }
        let node = link.node();
        set_bits(self.nodes[node].bounds.holding(held))
            .find(|&lane| self.enlarge(self.nodes[node].links[lane], id, held, added))
            .inspect(|&lane| self.nodes[node].bounds.enlarge(lane, added))
            .is_some()
    }

    /// The lanes of a leaf that overlap `aabb`, counted from the branch's first block.
    #[inline]
    fn leaf_hits(&self, leaf: Range<usize>, aabb: Aabb) -> impl Iterator<Item = usize> + use<> {
        let first = leaf.start * LANES;
        let blocks = self.blocks[leaf].iter().rev();
        let bits = blocks.fold(0, |bits, block| bits << LANES | u64::from(block.overlapping(aabb)));
        set_bits(bits).map(move |bit| first + bit)
    }
}
