//! Boulder Bop: defend three bunkers from falling boulders with missiles.
//!
//! Intents go in and events come out, so a person, a [`Bot`] and a test all play alike.

// Much of what the rules report is there for the window to show.
#![cfg_attr(not(feature = "gui"), allow(dead_code))]

pub(crate) mod autopilot;
mod behaviours;
pub(crate) mod blasts;
mod bots;
pub(crate) mod boulders;
mod bunker_destruction;
pub(crate) mod bunkers;
pub(crate) mod challenges;
pub(crate) mod checkpoint;
mod difficulty;
mod formations;
pub(crate) mod game;
mod harm;
mod hits;
pub(crate) mod kinds;
pub(crate) mod laws;
mod level_end;
pub(crate) mod levels;
pub(crate) mod messages;
pub(crate) mod missiles;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod pinned;
pub(crate) mod replay;
pub(crate) mod rival;
pub(crate) mod run;
mod sight;
pub(crate) mod skies;
#[cfg(test)]
mod tests;
pub(crate) mod traits;
pub(crate) mod tricks;
pub(crate) mod tuning;
pub(crate) mod upgrades;

pub use self::{
    bots::{Bot, Player, Shopping},
    difficulty::Difficulty,
    kinds::Kind,
    run::Figures,
    upgrades::{Build, Upgrade},
};
