//! What a body is. The boulders' rules are in `boulders`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// What a body of Boulder Bop is.
#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[non_exhaustive]
pub enum Kind {
    /// A boulder that only falls.
    Plain,
    /// A boulder that breaks up on the way down.
    Splitter,
    /// A splitter's piece, while it parts from the others.
    Shard,
    /// A small, fast boulder.
    Comet,
    /// A boulder that rebounds off the side walls.
    Bouncer,
    /// A boss that inhales boulders, and spits them back.
    Glutton,
    /// The player's shot, on its way.
    Missile,
    /// An explosion in the sky.
    Blast,
    /// A light boulder that the wind bends.
    Snowball,
    /// A boulder whose shell turns missiles.
    Geode,
    /// A geode that has been opened.
    Crystal,
    /// A boss whose young circle her as a shield.
    Brood,
    /// One of those young.
    Young,
    /// A boulder that bursts wide.
    Bomb,
    /// A boulder that is thrown up on an arc.
    Lob,
    /// One of two bosses that charge at each other.
    Twin,
    /// What the twins become if they meet.
    Ogre,
    /// A boulder that draws others in.
    Magnet,
    /// A boulder that steers at smaller ones.
    Hunter,
    /// The last boss, which only bombs can hurt.
    Maw,
    /// The player's own eater.
    Pet,
    /// A friendly bomb, which makes for the maw.
    Sapper,
    /// The gravel of a storm.
    Pebble,
}

pub(crate) fn is_weapon(kind: Kind) -> bool {
    matches!(kind, Kind::Missile | Kind::Blast)
}
