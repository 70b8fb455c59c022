//! The eater simulation: dots bounce in a box, and the larger eats the smaller.
//!
//! ```
//! use boulder_bop::eater::{Game, Rules, Scene};
//!
//! let rules = Rules::default();
//! let mut game = Game::new(&rules, &Scene::random(&rules, 7)?)?;
//! let mut meals = 0;
//! let outcome = game.finish(|_| meals += 1)?;
//! assert!(outcome.winner.is_some());
//! assert_eq!(meals, rules.dots + rules.giants - 1);
//! # Ok::<(), boulder_bop::eater::Error>(())
//! ```

// A page has no command line, which is all that uses some of this.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

pub(crate) mod analysis;
mod apart;
pub(crate) mod charts;
#[cfg(feature = "gui")]
mod crowding;
pub(crate) mod error;
pub(crate) mod experiment;
pub(crate) mod files;
mod fit;
mod game;
pub(crate) mod hash;
pub(crate) mod lists;
pub(crate) mod numbers;
pub(crate) mod play;
pub(crate) mod rules;
mod scene;
pub(crate) mod setup;
pub(crate) mod shard;
pub(crate) mod workers;

pub(crate) use self::rules::{MAX_SECONDS, RuleId};
pub use self::{
    error::Error,
    game::Game,
    play::{Kind, Outcome},
    rules::{Collisions, Heading, MealRule, Placement, Rules},
    scene::{Body, Scene, Team},
};
