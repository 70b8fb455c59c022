//! What the player fires with.

use crate::bop::tuning;

/// The numbers that upgrades change. The default is what a run begins with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arsenal {
    pub missile_speed: f64,
    pub blast_radius: f64,
    /// The radius of the blast that a destroyed boulder leaves.
    pub chain_radius: f64,
    /// How many times as fast as usual the bunkers reload.
    pub reload_rate: f64,
    /// How many boulders a missile flies on through.
    pub pierces: u32,
    /// How many hits a missile's touch counts as.
    pub force: u32,
}

impl Default for Arsenal {
    fn default() -> Self {
        Self {
            missile_speed: tuning::MISSILE_SPEED,
            blast_radius: tuning::BLAST_RADIUS,
            chain_radius: tuning::CHAIN_BLAST_RADIUS,
            reload_rate: 1.0,
            pierces: 0,
            force: 1,
        }
    }
}
