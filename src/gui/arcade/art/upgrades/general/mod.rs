//! The looks of the upgrades of no build.

pub mod faster_missiles;
pub mod faster_reload;
pub mod longer_chains;
pub mod rebuild;
pub mod shields;
pub mod wider_blast;
