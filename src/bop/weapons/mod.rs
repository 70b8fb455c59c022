//! Missiles, and what they and their blasts do to the boulders that they touch.

pub(crate) mod batteries;
pub(super) mod hits;
pub(super) mod marks;
pub(crate) mod missiles;
