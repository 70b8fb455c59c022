//! Boulder Bop: defend three bunkers from falling boulders with missiles.
//!
//! Intents go in and events come out, so a person, a [`Bot`] and a test all play alike.

// Much of what the rules report is there for the window to show.
#![cfg_attr(not(feature = "gui"), allow(dead_code))]

pub(crate) mod blasts;
mod bot_games;
pub(crate) mod bots;
pub(crate) mod boulders;
mod bunker_destruction;
pub(crate) mod bunkers;
pub(crate) mod challenges;
pub(crate) mod crosshair;
pub(crate) mod field;
pub(crate) mod game;
mod hits;
mod ids;
mod kind;
mod ladder;
pub(crate) mod levels;
pub(crate) mod messages;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod pinned;
pub(crate) mod progress;
pub(crate) mod run;
#[cfg(test)]
mod tests;
mod tick;
pub(crate) mod tuning;
pub(crate) mod upgrade;
pub(crate) mod upgrades;
pub(crate) mod weapons;

pub use self::{
    bots::{Bot, Habit, Player, Shopping},
    field::FieldShape,
    kind::Kind,
    run::{
        Figures,
        difficulty::Difficulty,
        loadout::{Battery, Loadout, Rule, Rung},
        skies::FINAL_LEVEL,
    },
    upgrade::{Build, Upgrade},
};
