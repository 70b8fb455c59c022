//! What the player fires with.

use crate::bop::tuning;

/// The numbers that upgrades change. The default is what a run begins with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arsenal {
    pub missile_speed: f64,
    /// One missile in so many bursts twice as wide.
    pub wide_every: Option<u32>,
    /// How much wider each link of a chain bursts than the last.
    pub chain_growth: f64,
    /// How many hits the blast of a destroyed boulder counts as.
    pub chain_force: u32,
    /// How many times as fast as usual an empty bunker reloads.
    pub empty_reload_rate: f64,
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
            empty_reload_rate: 1.0,
            pierces: 0,
            force: 1,
        }
    }
}

impl Arsenal {
    /// The radius of the blast of a run's `number`th missile.
    pub fn blast_radius(&self, number: u32) -> f64 {
        let is_wide = self.wide_every.is_some_and(|every| number.is_multiple_of(every));
        tuning::BLAST_RADIUS * if is_wide { 2.0 } else { 1.0 }
    }

    /// The radius of the blast that the `link`th boulder of a chain leaves.
    pub fn chain_radius(&self, link: u32) -> f64 {
        tuning::CHAIN_BLAST_RADIUS + self.chain_growth * f64::from(link.min(4))
    }
}
