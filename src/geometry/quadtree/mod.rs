//! A quadtree over boxes, stored in flat arrays. Each rebuild starts from scratch but reuses the buffers.
//!
//! A box lives in the one leaf that its centre falls in, and nodes carry tight bounds, so a box on a cell's
//! border is stored once and found once. A large input is first partitioned by region into branches, which
//! fit the cache and can be built and searched on separate threads.

mod block;
mod branch;
mod grid;
mod leaf;
mod search;
#[cfg(debug_assertions)]
mod validate;

use std::{cell::Cell, ops::ControlFlow};

use bevy::math::Vec2;
use rayon::prelude::*;

use self::{
    block::LANES,
    branch::Branch,
    grid::{Grid, Item, centre_bounds},
};
use super::Aabb;

/// Up to this many boxes make one branch, and are not worth a second thread.
const ONE_BRANCH: usize = 16_384;
/// The most boxes in a branch, if they are evenly spread.
const BRANCH_SIZE: usize = 4096;
/// How many boxes one parallel job sorts into branches.
const BATCH_SIZE: usize = 16_384;
/// How many of every [`BRANCH_SIZE`] boxes are sampled to place the grid of branches.
const SAMPLE_SIZE: usize = 128;

/// Finds which of a list of boxes overlap. A box's id is its place in the list.
///
/// ```
/// use bevy::math::Vec2;
/// use boulder_bop::geometry::{Aabb, Quadtree};
///
/// let square = |x| Aabb { min: Vec2::new(x, 0.0), max: Vec2::new(x + 1.0, 1.0) };
/// let mut tree = Quadtree::default();
/// tree.rebuild(&[square(0.0), square(5.0), square(0.5)]);
/// let mut pairs = Vec::new();
/// tree.for_each_pair(|a, b| pairs.push((a.min(b), a.max(b))));
/// assert_eq!(pairs, [(0, 2)]);
/// ```
#[derive(Default)]
pub struct Quadtree {
    /// A tree over the bounds of the branches.
    trunk: Branch,
    branches: Vec<Branch>,
    batches: Vec<Batch>,
}

/// A run of the input, sorted by branch.
#[derive(Default)]
struct Batch {
    items: Vec<Item>,
    starts: Vec<u32>,
    keys: Vec<[u16; LANES]>,
}

impl Quadtree {
    /// Replaces the contents with `boxes`, whose coordinates must be finite.
    pub fn rebuild(&mut self, boxes: &[Aabb]) {
        self.rebuild_from(0, boxes);
    }

    /// As [`Quadtree::rebuild`], with ids that count from `first_id`.
    pub(crate) fn rebuild_from(&mut self, first_id: u32, boxes: &[Aabb]) {
        if boxes.len() <= ONE_BRANCH {
            self.branches.resize_with(1, Branch::default);
            let numbered =
                boxes.iter().enumerate().map(|(id, &aabb)| Item { aabb, id: first_id + id as u32 });
            self.branches[0].rebuild(|items| items.extend(numbered));
        } else {
            self.deal_into_branches(first_id, boxes);
        }
        let roots = self.branches.iter().zip(0..).filter(|(branch, _)| !branch.blocks.is_empty());
        let roots = roots.map(|(branch, id)| Item { aabb: branch.root.bounds, id });
        self.trunk.rebuild(|items| items.extend(roots));
        #[cfg(debug_assertions)]
        self.validate(first_id, boxes);
    }

    fn deal_into_branches(&mut self, first_id: u32, boxes: &[Aabb]) {
        // A sample places the grid well enough, since its edge cells take whatever lies beyond.
        let samples = boxes.chunks(BRANCH_SIZE).map(|run| &run[..run.len().min(SAMPLE_SIZE)]);
        let centres = samples.map(centre_bounds).fold(Aabb::EMPTY, Aabb::union);
        let grid = Grid::new(centres, boxes.len() / BRANCH_SIZE);

        let runs = boxes.par_chunks(BATCH_SIZE);
        self.batches.resize_with(runs.len(), Batch::default);
        runs.zip(&mut self.batches).enumerate().for_each(|(number, (run, batch))| {
            // A sequential fill loads the buffer into the cache much faster than the sort's scattered writes would.
            batch.items.clear();
            batch.items.resize(run.len(), Item::default());
            batch.starts.clear();
            batch.starts.resize(grid.cells() + 1, 0);
            let to_item =
                |place, aabb| Item { aabb, id: first_id + (number * BATCH_SIZE + place) as u32 };
            grid.sort(run, to_item, &mut batch.items, &mut batch.starts, &mut batch.keys);
        });

        self.branches.resize_with(grid.cells(), Branch::default);
        self.branches.par_iter_mut().enumerate().for_each(|(cell, branch)| {
            branch.rebuild(|items| {
                for Batch { items: sorted, starts, .. } in &self.batches {
                    items.extend_from_slice(
                        &sorted[starts[cell] as usize..starts[cell + 1] as usize],
                    );
                }
            });
        });
    }

    /// Calls `visit` once for each pair of boxes that overlap, in no particular order.
    pub fn for_each_pair(&self, mut visit: impl FnMut(u32, u32)) {
        for part in 0..self.parts() {
            let _ = self.pairs_in_part(part, |a, b| {
                visit(a, b);
                ControlFlow::Continue(())
            });
        }
    }

    /// Calls `visit` for each box that overlaps `aabb`.
    pub fn for_each_overlapping(&self, aabb: Aabb, mut visit: impl FnMut(u32)) {
        // An infinite box would overlap even the empty lanes.
        let aabb = Aabb { min: aabb.min.max(Vec2::MIN), max: aabb.max.min(Vec2::MAX) };
        let _ = self.branches_near(aabb, |_, branch| {
            branch.query(branch.root.link, aabb, &mut |id| {
                visit(id);
                ControlFlow::Continue(())
            })
        });
    }

    /// Searches for the box of least cost. `least_in` gives a cost that nothing within some bounds can beat, and
    /// `visit` is called for at least each box that might still beat, or tie with, the least that it has returned.
    pub(crate) fn find_least(
        &self,
        least_in: impl Fn(Aabb) -> f64,
        mut visit: impl FnMut(u32) -> f64,
    ) {
        let best = Cell::new(f64::MAX);
        let mut search = |number: u32| {
            let branch = &self.branches[number as usize];
            if least_in(branch.root.bounds) <= best.get() {
                let mut visit = |id| best.set(best.get().min(visit(id)));
                branch.visit_cheapest(branch.root.link, &least_in, &best, &mut visit);
            }
        };
        if !self.trunk.blocks.is_empty() {
            self.trunk.visit_cheapest(self.trunk.root.link, &least_in, &best, &mut search);
        }
    }

    /// How many independent parts the pair search is split into. Each pair is in exactly one.
    pub(crate) fn parts(&self) -> usize {
        self.branches.len()
    }

    pub(crate) fn pairs_in_part(
        &self,
        part: usize,
        mut visit: impl FnMut(u32, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let ours = &self.branches[part];
        self.branches_near(ours.root.bounds, |number, theirs| match number.cmp(&part) {
            std::cmp::Ordering::Less => ControlFlow::Continue(()),
            std::cmp::Ordering::Equal => ours.pairs_within(ours.root, &mut visit),
            std::cmp::Ordering::Greater => {
                ours.pairs_across(ours.root, theirs, theirs.root, &mut visit)
            }
        })
    }

    /// Visits each overlapping pair of a box in one of this tree's parts and a box in `other`.
    pub(crate) fn pairs_with(
        &self,
        part: usize,
        other: &Self,
        mut visit: impl FnMut(u32, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let ours = &self.branches[part];
        other.branches_near(ours.root.bounds, |_, theirs| {
            ours.pairs_across(ours.root, theirs, theirs.root, &mut visit)
        })
    }

    /// Grows box `id`, whose current bounds are `held`, to cover `added` as well.
    pub(crate) fn enlarge(&mut self, id: u32, held: Aabb, added: Aabb) {
        let Self { trunk, branches, .. } = self;
        if let [only] = &mut branches[..] {
            only.enlarge(only.root.link, id, held, added);
            only.root.bounds = only.root.bounds.union(added);
            trunk.root.bounds = only.root.bounds;
            return;
        }
        let mut home = None;
        let _ = trunk.query(trunk.root.link, held, &mut |number| {
            let branch = &mut branches[number as usize];
            if !branch.enlarge(branch.root.link, id, held, added) {
                return ControlFlow::Continue(());
            }
            branch.root.bounds = branch.root.bounds.union(added);
            home = Some(number);
            ControlFlow::Break(())
        });
        if let Some(number) = home {
            trunk.enlarge(trunk.root.link, number, held, added);
            trunk.root.bounds = trunk.root.bounds.union(added);
        }
    }

    /// The bounds of every node and leaf.
    pub fn node_bounds(&self) -> impl Iterator<Item = Aabb> {
        let roots = self.branches.iter().map(|branch| branch.root.bounds);
        let nodes = self.branches.iter().flat_map(|branch| &branch.nodes);
        let children = nodes.flat_map(|node| (0..LANES).map(|lane| node.bounds.get(lane)));
        roots.chain(children).filter(|&bounds| bounds != Aabb::EMPTY)
    }

    fn branches_near(
        &self,
        aabb: Aabb,
        mut visit: impl FnMut(usize, &Branch) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if !self.trunk.root.bounds.overlaps(aabb) {
            return ControlFlow::Continue(());
        }
        if let [only] = &self.branches[..] {
            return visit(0, only);
        }
        self.trunk.query(self.trunk.root.link, aabb, &mut |number| {
            visit(number as usize, &self.branches[number as usize])
        })
    }
}
