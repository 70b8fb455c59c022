//! One pass of a radix sort on Morton keys: boxes ordered by the grid cell of their centre.

use bevy::math::Vec2;
use wide::{f32x4, u32x4};

use super::block::{Block, LANES};
use crate::geometry::Aabb;

/// A box, and its place in the caller's list.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub aabb: Aabb,
    pub id: u32,
}

/// What fills an unused lane: no box overlaps it, and none has its id.
impl Default for Item {
    fn default() -> Self {
        Self { aabb: Aabb::EMPTY, id: u32::MAX }
    }
}

/// With more levels in one pass, the scattered writes would not fit in the cache.
const MAX_LEVELS: u32 = 6;

/// Square cells in Morton order: every quadrant, at every level, is one run of cells.
pub(super) struct Grid {
    origin: Vec2,
    cells_per_unit: f32,
    levels: u32,
}

impl Grid {
    /// The coarsest grid over `centres` that has at least `cells` cells, up to one pass's limit.
    pub fn new(centres: Aabb, cells: usize) -> Self {
        let levels = cells.next_power_of_two().ilog2().div_ceil(2).clamp(1, MAX_LEVELS);
        let side = (centres.max - centres.min).max_element();
        Self { origin: centres.min, cells_per_unit: (1 << levels) as f32 / side, levels }
    }

    pub fn cells(&self) -> usize {
        1 << (2 * self.levels)
    }

    /// The cells of four centres.
    #[inline(always)]
    fn cells_of(&self, [x, y]: [f32x4; 2]) -> [u16; LANES] {
        // Adding 2^23 leaves the rounded integer in the float's low bits, which is cheaper than a checked cast.
        const ROUNDER: f32 = (1 << 23) as f32;
        let last = f32x4::splat(((1 << self.levels) - 1) as f32);
        let place = |coordinate: f32x4, origin: f32| {
            let place = (coordinate - origin) * self.cells_per_unit - 0.5;
            let rounded = place.fast_max(f32x4::ZERO).fast_min(last) + ROUNDER;
            bytemuck::cast::<_, u32x4>(rounded) & u32x4::splat((1 << self.levels) - 1)
        };
        // Spreads the bits of x and y to even positions in one go, and then interleaves them into a Morton key.
        let mut both = place(x, self.origin.x) | place(y, self.origin.y) << 16_u32;
        for (shift, mask) in [(4_u32, 0x0F0F_0F0F), (2, 0x3333_3333), (1, 0x5555_5555)] {
            both = (both | both << shift) & u32x4::splat(mask);
        }
        (both | both >> 15_u32).to_array().map(|cell| cell as u16)
    }

    /// Counting-sorts `source` into `sorted` by cell, converting each entry with `to_item(index, entry)`.
    /// Cell `c` then spans `starts[c]..starts[c + 1]`.
    ///
    /// `starts` must be zeroed and one longer than the number of cells. `keys` is scratch space.
    #[inline]
    pub fn sort<T: Boxed>(
        &self,
        source: &[T],
        to_item: impl Fn(usize, T) -> Item,
        sorted: &mut [Item],
        starts: &mut [u32],
        keys: &mut Vec<[u16; LANES]>,
    ) {
        keys.clear();
        let (full, rest) = in_fours(source);
        keys.extend(full.iter().map(|four| self.cells_of(centres(four))));
        keys.extend(rest.map(|rest| self.cells_of(centres(&rest))));
        let keys = &keys.as_flattened()[..source.len()];
        // The cursors are offset by one, so each finishes as the next cell's start.
        let cursors = &mut starts[1..];
        for &key in keys {
            cursors[usize::from(key)] += 1;
        }
        let mut total = 0;
        for cursor in cursors.iter_mut() {
            total += std::mem::replace(cursor, total);
        }
        for (place, (&entry, &key)) in source.iter().zip(keys).enumerate() {
            let cursor = &mut cursors[usize::from(key)];
            sorted[*cursor as usize] = to_item(place, entry);
            *cursor += 1;
        }
    }
}

/// A box, or something that has one.
pub(super) trait Boxed: Copy {
    fn aabb(self) -> Aabb;
}

impl Boxed for Aabb {
    fn aabb(self) -> Aabb {
        self
    }
}

impl Boxed for Item {
    fn aabb(self) -> Aabb {
        self.aabb
    }
}

/// The x and y of four centres.
#[inline(always)]
fn centres<T: Boxed>([a, b, c, d]: &[T; LANES]) -> [f32x4; 2] {
    Block::new([a.aabb(), b.aabb(), c.aabb(), d.aabb()]).centres()
}

/// `source` in chunks of four, and any remainder padded to four by repeating its last box.
#[inline]
fn in_fours<T: Boxed>(source: &[T]) -> (&[[T; LANES]], Option<[T; LANES]>) {
    let (full, rest) = source.as_chunks();
    (
        full,
        rest.last()
            .map(|&last| std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or(last))),
    )
}

/// The box around the centres of `source`.
#[inline]
pub(super) fn centre_bounds(source: &[impl Boxed]) -> Aabb {
    let (full, rest) = in_fours(source);
    let mut all =
        rest.map_or(Block::new([Aabb::EMPTY; LANES]), |rest| Block::points(centres(&rest)));
    for four in full {
        all = all.union(&Block::points(centres(four)));
    }
    Block::bounds(&[all])
}
