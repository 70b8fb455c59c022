//! Each upgrade's sign, and what is seen and heard of it at work.

pub mod chains;
pub mod farming;
pub mod fusions;
pub mod general;
pub mod marksman;
