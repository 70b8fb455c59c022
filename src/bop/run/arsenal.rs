//! What the player fires with.

use crate::bop::tuning;

/// The numbers that upgrades change. The default is what a run begins with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arsenal {
    pub missile_speed: f64,
    /// One missile in so many bursts twice as wide, and its blast counts as two hits.
    pub wide_every: Option<u32>,
    /// How much wider each link of a chain bursts than the last.
    pub chain_growth: f64,
    /// How many hits the blast of a destroyed boulder counts as.
    pub chain_force: u32,
    /// How many times as fast as usual the bunkers reload.
    pub reload_rate: f64,
    /// What a fat boulder's points are multiplied by.
    pub bounty: u64,
    /// How many boulders a missile flies on through.
    pub pierces: u32,
    /// How many hits a missile's touch counts as.
    pub force: u32,
}

impl Default for Arsenal {
    fn default() -> Self {
        Self {
            missile_speed: tuning::MISSILE_SPEED,
            wide_every: None,
            chain_growth: 0.0,
            chain_force: 1,
            reload_rate: 1.0,
            bounty: 1,
            pierces: 0,
            force: 1,
        }
    }
}

impl Arsenal {
    /// Whether a run's `number`th missile has the wide blast.
    pub fn is_wide(&self, number: u32) -> bool {
        self.wide_every.is_some_and(|every| number.is_multiple_of(every))
    }

    /// The radius of the blast that the `link`th boulder of a chain leaves.
    pub fn chain_radius(&self, link: u32) -> f64 {
        tuning::CHAIN_BLAST_RADIUS + self.chain_growth * f64::from(link.min(4))
    }
}
