//! The looks of the upgrades of the Chains build.

pub mod cluster;
pub mod frost;
pub mod salvage;
pub mod shrapnel;
