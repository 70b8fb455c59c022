//! How well a bot plays, and its habits.

pub(crate) mod autopilot;
mod fights;
mod gunnery;
mod habits;
mod shopping;
mod sight;
mod targets;

use super::{Build, FieldShape, Loadout, Upgrade};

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
    /// 250 ms late and 10 units off, and leads its target.
    Skilled,
}

/// What a bot does about boulders that are about to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Habit {
    /// Shoots each as it comes.
    Early,
    /// Waits until they almost touch, and chains them.
    Patient,
    /// Holds its fire until they are one.
    Greedy,
    /// Greedy when it has the missiles and the time for that, and otherwise patient.
    Adaptive,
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
    /// A fusion, or else a trick of this build, or else any that leaves room for those.
    For(Build),
}

/// A player and its habits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bot {
    /// How well it plays.
    pub player: Player,
    /// What it does about boulders that are closing up.
    pub habit: Habit,
    /// Whether it fires only at a boss and at threats, and never minds how the boss is opened.
    pub is_brute: bool,
    /// The height above which it lets boulders be. A low one is riskier, and better to watch.
    pub ceiling: f64,
    /// Which upgrade it takes.
    pub shopping: Shopping,
    /// What it plays with.
    pub loadout: Loadout,
    /// Where it plays.
    pub field: FieldShape,
}

impl Bot {
    /// The skilled player, shopping and playing for one build.
    pub fn for_build(build: Build) -> Self {
        Self {
            habit: if build == Build::Farming { Habit::Adaptive } else { Habit::Patient },
            shopping: Shopping::For(build),
            ..Self::new(Player::Skilled)
        }
    }

    /// A player with its usual habits.
    pub fn new(player: Player) -> Self {
        Self {
            player,
            habit: if player == Player::Skilled { Habit::Patient } else { Habit::Early },
            is_brute: false,
            ceiling: f64::INFINITY,
            shopping: Shopping::Any,
            loadout: Loadout::default(),
            field: FieldShape::default(),
        }
    }
}
