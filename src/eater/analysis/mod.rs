//! What many games add up to. The summaries and the charts both draw from here.

pub(crate) mod baseline;
pub(crate) mod comparison;
pub(crate) mod group;
pub(crate) mod history;
pub(crate) mod masses;
pub(crate) mod median;
pub(crate) mod paired;
pub(crate) mod pairing;
pub(crate) mod power_law;
pub(crate) mod recorder;
pub(crate) mod scale;
pub(crate) mod starts;
pub(crate) mod tally;
