//! The tricks that stars unlock for ordinary runs: two of each build.

use crate::bop::Upgrade;

/// Each with the stars that it takes. A star on each of four challenges gives the first.
pub(crate) const UNLOCKS: [(u32, Upgrade); 6] = [
    (4, Upgrade::Pet),
    (9, Upgrade::Frost),
    (15, Upgrade::Mine),
    (21, Upgrade::Indigestion),
    (28, Upgrade::Shrapnel),
    (36, Upgrade::LastStand),
];

/// What so many stars leave locked, the nearest first.
pub(crate) fn locked(stars: u32) -> impl Iterator<Item = (u32, Upgrade)> {
    UNLOCKS.into_iter().filter(move |&(needed, _)| stars < needed)
}
