//! What the player fires. What comes of a hit is in `bop/hits.rs`.

pub(crate) mod batteries;
pub(super) mod marks;
pub(crate) mod missiles;
