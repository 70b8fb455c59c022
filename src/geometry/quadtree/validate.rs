//! Checks a tree against its input. Debug builds do so after each rebuild.

use super::{
    Quadtree,
    block::LANES,
    branch::{Branch, Subtree},
    leaf::LEAF_SIZE,
};
use crate::geometry::Aabb;

impl Quadtree {
    /// Panics unless each box is stored once, under its own id, and within the bounds of every node above it.
    pub(super) fn validate(&self, first_id: u32, boxes: &[Aabb]) {
        // A count and a sum of ids show a box that is lost or doubled, and allocate nothing.
        let add = |(count, sum): (u64, u64), id: u32| (count + 1, sum + u64::from(id));
        let mut stored = (0, 0);
        self.trunk.walk(self.trunk.root, &mut |number, bounds| {
            let branch = &self.branches[number as usize];
            assert_eq!(
                bounds, branch.root.bounds,
                "the trunk has other bounds for branch {number}"
            );
            branch.walk(branch.root, &mut |id, aabb| {
                assert_eq!(aabb, boxes[(id - first_id) as usize], "box {id} is not what was given");
                stored = add(stored, id);
            });
        });
        let given = boxes.iter().zip(first_id..).filter(|&(&aabb, _)| aabb != Aabb::EMPTY);
        assert_eq!(stored, given.map(|(_, id)| id).fold((0, 0), add), "a box is lost or doubled");
    }
}

impl Branch {
    /// Visits each box of a subtree, and checks the bounds on the way down.
    fn walk(&self, Subtree { link, bounds }: Subtree, visit: &mut impl FnMut(u32, Aabb)) {
        if bounds == Aabb::EMPTY {
            return;
        }
        let check =
            |inner| assert_eq!(bounds.union(inner), bounds, "a node's bounds are too small");
        let Some(blocks) = link.leaf() else {
            for child in (0..LANES).map(|lane| self.nodes[link.node()].child(lane)) {
                check(child.bounds);
                self.walk(child, visit);
            }
            return;
        };
        assert!(blocks.len() * LANES <= LEAF_SIZE, "a leaf is too large");
        for (block, lane) in blocks.flat_map(|block| (0..LANES).map(move |lane| (block, lane))) {
            let aabb = self.blocks[block].get(lane);
            if aabb != Aabb::EMPTY {
                check(aabb);
                visit(self.ids[block][lane], aabb);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::Vec2;

    use super::*;

    fn spoil(fault: impl FnOnce(&mut Branch)) {
        let square =
            |x: u8| Aabb { min: Vec2::X * f32::from(x), max: Vec2::new(f32::from(x) + 1.0, 1.0) };
        let (boxes, mut tree) = (Vec::from_iter((0..200).map(square)), Quadtree::default());
        tree.rebuild(&boxes);
        fault(&mut tree.branches[0]);
        tree.validate(0, &boxes);
    }

    #[test]
    #[should_panic(expected = "is not what was given")]
    fn a_box_under_another_id_is_found() {
        spoil(|branch| branch.ids[0].swap(0, 1));
    }

    #[test]
    #[should_panic(expected = "bounds are too small")]
    fn a_box_outside_its_leaf_is_found() {
        spoil(|branch| {
            branch.blocks[0].enlarge(0, Aabb { min: Vec2::ZERO, max: Vec2::splat(9.0) })
        });
    }

    #[test]
    #[should_panic(expected = "lost or doubled")]
    fn a_lost_box_is_found() {
        spoil(|branch| branch.blocks[0] = super::super::block::Block::new([Aabb::EMPTY; LANES]));
    }
}
