//! What several cards are made of.

pub mod cause;
pub mod journey;
pub mod loadout;
pub mod rewards;
pub mod share;
