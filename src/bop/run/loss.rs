//! How a bunker was lost, which the end of a run explains.

use crate::bop::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Loss {
    pub site: usize,
    /// The boulder that struck it.
    pub kind: Kind,
    pub parts: u32,
    pub magazine: Magazine,
}

/// What the bunker had to fire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Magazine {
    Holding(u32),
    FiredOff,
    EmptiedByQuake,
}
