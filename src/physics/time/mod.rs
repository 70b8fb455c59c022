//! Game time: the clock, how it is cut into slices, and whose turn it is to play one.

pub(super) mod clock;
pub(super) mod pacing;
pub(super) mod turns;
