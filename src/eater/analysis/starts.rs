//! Where in the arena the winners began.

use bevy::math::{DVec2, UVec2};

use super::tally::wilson;
use crate::eater::{Team, setup::GameResult};

/// How many cells the arena is cut into, across and up.
pub(crate) const CELLS: UVec2 = UVec2::new(12, 8);
/// The side of a hot spot, in cells, and its share of the arena.
pub(crate) const SPOT_SIDE: u32 = 2;
pub(crate) const SPOT_AREA: f64 = (SPOT_SIDE * SPOT_SIDE) as f64 / (CELLS.x * CELLS.y) as f64;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Starts {
    pub white: StartMap,
    pub giants: StartMap,
}

/// A count of winners for each cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StartMap([[u32; CELLS.x as usize]; CELLS.y as usize]);

/// The block of cells in which most winners began.
pub(crate) struct HotSpot {
    /// Its bottom left cell.
    pub corner: UVec2,
    pub share: f64,
}

impl Starts {
    pub fn add(&mut self, result: &GameResult, arena: DVec2) {
        if let Some(start) = result.winner_start {
            let is_white = result.outcome.winner == Some(Team::White);
            let map = if is_white { &mut self.white } else { &mut self.giants };
            let cell = (start.position * CELLS.as_dvec2() / arena).as_uvec2().min(CELLS - 1);
            map.0[cell.y as usize][cell.x as usize] += 1;
        }
    }
}

impl StartMap {
    pub fn winners(&self) -> u64 {
        self.0.as_flattened().iter().copied().map(u64::from).sum()
    }

    /// Each cell, counted from the bottom left, with its share of the winners.
    pub fn shares(&self) -> impl Iterator<Item = (UVec2, f64)> {
        let winners = self.winners().max(1) as f64;
        cells(CELLS).map(move |cell| (cell, self.count(cell) as f64 / winners))
    }

    /// None unless the best block's 95% interval lies above twice its share of the area, which is rare by chance.
    pub fn hot_spot(&self) -> Option<HotSpot> {
        /// With fewer, the best of 77 blocks often stands out by luck.
        const LEAST_WINNERS: u64 = 8;
        let in_block = |corner: UVec2| {
            cells(UVec2::splat(SPOT_SIDE)).map(|cell| self.count(corner + cell)).sum::<u64>()
        };
        let corner = cells(CELLS - SPOT_SIDE + 1).max_by_key(|&corner| in_block(corner))?;
        let winners = in_block(corner);
        let [least_share, _] = wilson(winners, self.winners());
        let stands_out = winners >= LEAST_WINNERS && least_share > 2.0 * SPOT_AREA;
        stands_out.then(|| HotSpot { corner, share: winners as f64 / self.winners() as f64 })
    }

    fn count(&self, cell: UVec2) -> u64 {
        self.0[cell.y as usize][cell.x as usize].into()
    }
}

fn cells(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| UVec2::new(x, y)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eater::{Outcome, setup::Start};

    #[test]
    fn a_crowded_corner_stands_out_and_an_even_spread_does_not() {
        let arena = DVec2::new(600.0, 400.0);
        let mut starts = Starts::default();
        let mut add = |team, position| {
            let winner_start = Some(Start { position, mass: 1.0 });
            starts.add(&GameResult { outcome: Outcome::new(Some(team), 1.0), winner_start }, arena);
        };
        for cell in cells(CELLS) {
            add(Team::Pink, cell.as_dvec2() * 50.0);
            add(Team::White, cell.as_dvec2() * 50.0);
            add(Team::White, if cell.x % 2 == 0 { arena } else { DVec2::new(500.0, 300.0) });
        }
        let spot = starts.white.hot_spot().unwrap();
        assert_eq!((spot.corner, spot.share), (UVec2::new(10, 6), 100.0 / 192.0));
        assert!(starts.giants.winners() == 96 && starts.giants.hot_spot().is_none());
    }
}
