//! What goes into the rules, and what comes out.

use bevy::{math::DVec2, prelude::*};

use super::{Kind, Rule, upgrade::Upgrade};

/// What the player wants of the next tick. Each intent waits here until a tick takes it.
#[derive(Resource, Default)]
pub(crate) struct Intents {
    /// Points to burst a missile at.
    pub shots: Vec<DVec2>,
    /// What to do in the shop.
    pub orders: Vec<Order>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    Buy(Upgrade),
    /// Deals other cards.
    Reroll,
    /// Begins the next level.
    Leave,
}

/// Something to see or hear.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum GameEvent {
    LevelBegan,
    /// The set piece that ends the level is about to come.
    SetPieceNamed,
    Fired {
        from: DVec2,
        target: DVec2,
    },
    /// A slug has crossed the sky.
    Railed {
        from: DVec2,
        to: DVec2,
    },
    /// A thunderbolt has leapt from one boulder to another.
    Leapt {
        from: DVec2,
        to: DVec2,
    },
    OutOfAmmunition {
        target: DVec2,
    },
    Burst {
        at: DVec2,
    },
    Chipped {
        at: DVec2,
        kind: Kind,
    },
    /// `link` counts the boulders of its chain, from 1; it is 0 when the player had no part in it.
    Smashed {
        at: DVec2,
        radius: f64,
        kind: Kind,
        link: u32,
        parts: u32,
        points: u64,
        ore: u32,
    },
    Swallowed {
        at: DVec2,
    },
    /// A meal that was shown in time has left a vein.
    Veined {
        at: DVec2,
    },
    Split {
        at: DVec2,
    },
    /// A boulder will set out on this course in so many seconds.
    Warning {
        kind: Kind,
        from: DVec2,
        velocity: DVec2,
        seconds: f64,
    },
    Landed {
        at: DVec2,
        radius: f64,
    },
    /// A fat boulder has come down, and shakes the ground this far to either side.
    Quaked {
        at: DVec2,
        reach: f64,
        ore_lost: u32,
    },
    BunkerEmptied {
        at: DVec2,
    },
    StreakGrew {
        at: DVec2,
        streak: u32,
    },
    StreakEnded {
        at: DVec2,
    },
    Shielded {
        at: DVec2,
    },
    ShieldBroke {
        at: DVec2,
    },
    BunkerLost {
        at: DVec2,
    },
    BunkerRebuilt {
        at: DVec2,
    },
    /// A boulder of a kind with a voice of its own has set out.
    Arrived {
        at: DVec2,
        kind: Kind,
    },
    /// A boulder did, or suffered, what its behaviour is about.
    Acted {
        at: DVec2,
        act: Act,
    },
    /// A trick took effect.
    Worked {
        at: DVec2,
        trick: Upgrade,
    },
    /// A rule of the ladder took effect.
    Ruled {
        at: DVec2,
        rule: Rule,
    },
    /// A boss has begun a stage of its fight.
    Staged {
        at: DVec2,
        stage: Stage,
    },
    LevelCleared,
    Bought {
        upgrade: Upgrade,
    },
    Rerolled,
    Won,
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Act {
    TurnedMissile,
    Opened,
    Exploded,
    /// It has eaten something explosive, and is now so itself.
    Primed,
    Hatched,
    Huddled,
    /// A chain has run through her young before they huddled, and so has not opened her.
    ChainedTooSoon,
    Healed,
    Inhaled,
    /// The twins are about to charge.
    Bristled,
    Merged,
    Spat,
    SwallowedMissile,
    Choked,
    /// A gravity well has closed.
    Collapsed,
    /// One pebble has eaten another.
    Nibbled,
    /// Its storm has blown out, and it had no vein.
    Crumbled,
}

/// What a boss is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Entering,
    /// It signals its move.
    WindingUp,
    Attacking,
    /// Only now can missiles and blasts hurt it.
    Open,
    /// It has lost a part of its bar.
    Reeling,
    Dying,
}

/// A missile's number within its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shot(pub(super) usize);

/// What has happened in a tick, for the behaviours and tricks that build on it.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum TickEvent {
    /// A bunker has fired this missile, which is the run's `number`th.
    Fired {
        missile: Entity,
        number: u32,
    },
    /// A missile of the player's own has burst, perhaps on a boulder.
    Burst {
        at: DVec2,
        heading: DVec2,
        shot: Shot,
        on: Option<Entity>,
    },
    /// One has reached its target with no boulder near, and is about to burst.
    Missed {
        missile: Entity,
        at: DVec2,
    },
    Chipped {
        victim: Entity,
        at: DVec2,
        shot: Option<Shot>,
    },
    Smashed {
        victim: Entity,
        kind: Kind,
        at: DVec2,
        shot: Shot,
        link: u32,
        parts: u32,
        was_chilled: bool,
    },
    /// A boss that was not open has swallowed one.
    MissileSwallowed,
    /// A boulder has reached the ground, or a bunker.
    CameDown {
        at: DVec2,
        parts: u32,
        ore: u32,
    },
    Ate {
        eater: Entity,
        eaten: Entity,
        kinds: [Kind; 2],
        at: DVec2,
    },
}
