//! What the player fires with.

use bevy::prelude::*;

use crate::bop::tuning;

/// The numbers that a battery sets, and upgrades change. They follow from the run, at the start of each tick.
#[derive(Resource, Clone, Copy, Debug)]
pub(crate) struct Arsenal {
    /// How many missiles a bunker holds, and the seconds that it takes to load one.
    pub magazine: u32,
    pub reload_time: f64,
    pub missile_speed: f64,
    /// The radius of a missile's blast, and how many hits that counts as.
    pub blast_radius: f64,
    pub blast_force: u32,
    /// How far from its burst a shot draws boulders in. One that has any so near is no miss.
    pub hold_reach: f64,
    /// One missile in so many bursts twice as wide, and its blast counts as two hits.
    pub wide_every: Option<u32>,
    /// The radius of the blast that a destroyed boulder leaves, and how many hits that counts as.
    pub chain_radius: f64,
    pub chain_force: u32,
    /// How many times as fast as usual the bunkers reload.
    pub reload_rate: f64,
    /// How many boulders a missile flies on through.
    pub pierces: u32,
    /// How many hits a missile's touch counts as.
    pub force: u32,
}

impl Arsenal {
    /// What the first battery begins with.
    pub const MISSILES: Self = Self {
        magazine: tuning::MAGAZINE,
        reload_time: tuning::RELOAD_TIME,
        blast_radius: tuning::BLAST_RADIUS,
        blast_force: 1,
        hold_reach: 0.0,
        missile_speed: tuning::MISSILE_SPEED,
        wide_every: None,
        chain_radius: tuning::CHAIN_BLAST_RADIUS,
        chain_force: 1,
        reload_rate: 1.0,
        pierces: 0,
        force: 1,
    };

    /// Whether a run's `number`th missile has the wide blast.
    pub fn is_wide(&self, number: u32) -> bool {
        self.wide_every.is_some_and(|every| number.is_multiple_of(every))
    }
}
