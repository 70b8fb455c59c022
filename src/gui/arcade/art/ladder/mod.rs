//! The sign of each of the ladder's rules, and what is seen and heard of it.

pub mod aftershocks;
pub mod crosswind;
pub mod free_fall;
pub mod heavy_rock;
pub mod hunger;
pub mod last_gasp;
pub mod short_supply;
pub mod strays;
