//! Four boxes side by side, so that one vector compare tests them all.

use bevy::math::Vec2;
use wide::f32x4;

use crate::geometry::Aabb;

pub(super) const LANES: usize = 4;

/// A node's four children, or four of a leaf's boxes. Unused lanes hold [`Aabb::EMPTY`].
#[derive(Clone, Copy)]
pub(super) struct Block {
    min_x: f32x4,
    min_y: f32x4,
    max_x: f32x4,
    max_y: f32x4,
}

impl Block {
    #[inline]
    pub fn new(boxes: [Aabb; LANES]) -> Self {
        let row = |b: Aabb| f32x4::from_array([b.min.x, b.min.y, b.max.x, b.max.y]);
        let rows = [row(boxes[0]), row(boxes[1]), row(boxes[2]), row(boxes[3])];
        let [min_x, min_y, max_x, max_y] = f32x4::transpose(rows);
        Self { min_x, min_y, max_x, max_y }
    }

    #[inline]
    pub fn get(&self, lane: usize) -> Aabb {
        Aabb {
            min: Vec2::new(self.min_x.as_array()[lane], self.min_y.as_array()[lane]),
            max: Vec2::new(self.max_x.as_array()[lane], self.max_y.as_array()[lane]),
        }
    }

    /// Grows one lane's box to hold `aabb` too.
    #[inline]
    pub fn enlarge(&mut self, lane: usize, aabb: Aabb) {
        let Aabb { min, max } = self.get(lane).union(aabb);
        self.min_x.as_mut_array()[lane] = min.x;
        self.min_y.as_mut_array()[lane] = min.y;
        self.max_x.as_mut_array()[lane] = max.x;
        self.max_y.as_mut_array()[lane] = max.y;
    }

    /// A bit for each lane whose box overlaps `aabb`.
    #[inline]
    pub fn overlapping(&self, aabb: Aabb) -> u32 {
        (self.min_x.simd_le(f32x4::splat(aabb.max.x))
            & self.min_y.simd_le(f32x4::splat(aabb.max.y))
            & f32x4::splat(aabb.min.x).simd_le(self.max_x)
            & f32x4::splat(aabb.min.y).simd_le(self.max_y))
        .to_bitmask()
    }

    /// Bit `4 * i + j` for each lane `i` here that overlaps lane `j` of `other`.
    #[inline]
    pub fn overlapping_block(&self, other: &Self) -> u32 {
        (0..LANES).fold(0, |bits, i| bits | other.overlapping(self.get(i)) << (LANES * i))
    }

    /// The box around every lane of every block.
    #[inline]
    pub fn bounds(blocks: &[Self]) -> Aabb {
        let all = blocks.iter().fold(Self::new([Aabb::EMPTY; LANES]), |a, b| Self {
            min_x: a.min_x.fast_min(b.min_x),
            min_y: a.min_y.fast_min(b.min_y),
            max_x: a.max_x.fast_max(b.max_x),
            max_y: a.max_y.fast_max(b.max_y),
        });
        all.get(0).union(all.get(1)).union(all.get(2).union(all.get(3)))
    }
}

/// The positions of the set bits, lowest first.
#[inline]
pub(super) fn set_bits(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(position)
    })
}
