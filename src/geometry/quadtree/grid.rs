//! One pass of a radix sort on Morton keys: boxes ordered by the grid cell of their centre.

use bevy::math::Vec2;
use wide::f32x4;

use crate::geometry::Aabb;

/// A box, and its place in the caller's list.
#[derive(Clone, Copy, Default)]
pub(super) struct Item {
    pub aabb: Aabb,
    pub id: u32,
}

/// More levels than this in one pass would scatter past the cache.
const MAX_LEVELS: u32 = 6;

/// Each coordinate with its bits moved to the even places.
const SPREAD: [u16; 1 << MAX_LEVELS] = {
    let mut table = [0; 1 << MAX_LEVELS];
    let mut value = 1;
    while value < table.len() {
        table[value] = table[value >> 1] << 2 | (value & 1) as u16;
        value += 1;
    }
    table
};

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

    #[inline]
    fn cell(&self, aabb: Aabb) -> u16 {
        // Adding 2^23 rounds a float into its own low bits, which is cheaper than a checked cast.
        const ROUNDER: f32 = (1 << 23) as f32;
        let last = ((1 << self.levels) - 1) as f32;
        let place = (aabb.centre() - self.origin) * self.cells_per_unit - 0.5;
        let place = place.max(Vec2::ZERO).min(Vec2::splat(last)) + ROUNDER;
        let spread = |coordinate: f32| SPREAD[coordinate.to_bits() as usize % SPREAD.len()];
        spread(place.x) | spread(place.y) << 1
    }

    /// Writes `items` to `sorted` by cell. Cell `c` then spans `starts[c]..starts[c + 1]`.
    ///
    /// `starts` comes zeroed, one longer than there are cells; `keys` is working space.
    #[inline]
    pub fn sort(
        &self,
        items: impl Iterator<Item = Item> + Clone,
        sorted: &mut [Item],
        starts: &mut [u32],
        keys: &mut Vec<u16>,
    ) {
        keys.clear();
        keys.extend(items.clone().map(|item| self.cell(item.aabb)));
        // Counted one place up, each cell's cursor finishes at the start of the next cell.
        let cursors = &mut starts[1..];
        for &key in keys.iter() {
            cursors[usize::from(key)] += 1;
        }
        let mut total = 0;
        for cursor in cursors.iter_mut() {
            total += std::mem::replace(cursor, total);
        }
        for (item, &key) in items.zip(keys.iter()) {
            let cursor = &mut cursors[usize::from(key)];
            sorted[*cursor as usize] = item;
            *cursor += 1;
        }
    }
}

/// The box around the centres of `boxes`.
#[inline]
pub(super) fn centre_bounds(boxes: impl Iterator<Item = Aabb>) -> Aabb {
    // A maximum is a negated minimum, so one vector minimum tracks all four edges.
    let least = boxes.fold(f32x4::splat(f32::INFINITY), |least, aabb| {
        let Vec2 { x, y } = aabb.centre();
        least.fast_min(f32x4::from_array([x, y, x, y]) * f32x4::from_array([1.0, 1.0, -1.0, -1.0]))
    });
    let [min_x, min_y, negated_x, negated_y] = least.to_array();
    Aabb { min: Vec2::new(min_x, min_y), max: -Vec2::new(negated_x, negated_y) }
}
