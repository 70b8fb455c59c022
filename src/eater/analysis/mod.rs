//! What many games add up to. The command line's figures and the window's charts both draw from here.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod comparison;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod group;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod history;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod median;
pub(crate) mod scale;
pub(crate) mod starts;
pub(crate) mod tally;
