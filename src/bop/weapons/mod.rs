//! Missiles and blasts, and what they do to the boulders that they touch.

pub(crate) mod blasts;
pub(super) mod harm;
pub(super) mod hits;
pub(crate) mod missiles;
