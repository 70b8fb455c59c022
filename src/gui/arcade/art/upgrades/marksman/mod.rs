//! The looks of the upgrades of the Marksman build.

pub mod bullseye;
pub mod last_stand;
pub mod mine;
pub mod pierce;
