//! Missiles, and what they and their blasts do to the boulders that they touch.

pub(super) mod hits;
pub(crate) mod missiles;
