//! The looks of the upgrades of the Farming build.

pub mod greed;
pub mod indigestion;
pub mod lure;
pub mod pet;
