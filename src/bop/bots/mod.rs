//! How well a bot plays, and its habits.

pub(crate) mod autopilot;
mod sight;

use super::upgrade::{Build, Upgrade};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// Does nothing.
    Idle,
    /// Fires at random, as fast as it can.
    Random,
    /// 600 ms late and 40 units off, and barely leads its target.
    Novice,
    /// 250 ms late and 10 units off; leads its target and looks for chains.
    Skilled,
}

/// Which upgrade a bot takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shopping {
    /// Any of those on offer.
    Any,
    /// None.
    Nothing,
    /// This one when it is on offer, and otherwise none.
    Only(Upgrade),
    /// This one when it is on offer, and otherwise any.
    Prefer(Upgrade),
    /// A trick of this build when one is on offer, and otherwise any that leaves room for them.
    For(Build),
}

/// A player and its habits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bot {
    /// How well it plays.
    pub player: Player,
    /// Whether it favours shots that would set off others.
    pub seeks_chains: bool,
    /// Whether it holds its fire until a coming meal is over.
    pub lets_fatten: bool,
    /// The height above which it lets boulders be. A low one is riskier, and better to watch.
    pub ceiling: f64,
    /// Which upgrade it takes.
    pub shopping: Shopping,
}

impl Bot {
    /// The skilled player, shopping and playing for one build.
    pub fn for_build(build: Build) -> Self {
        Self {
            lets_fatten: build == Build::Farming,
            shopping: Shopping::For(build),
            ..Self::new(Player::Skilled)
        }
    }

    /// A player with its usual habits.
    pub fn new(player: Player) -> Self {
        Self {
            player,
            seeks_chains: player == Player::Skilled,
            lets_fatten: false,
            ceiling: f64::INFINITY,
            shopping: Shopping::Any,
        }
    }
}
