//! The kinds of boulder: a row each, and the behaviours that any row can carry.

use std::ops::Range;

use bevy::prelude::*;

use super::tuning;
use crate::physics::Kind;

/// All that the rules know of one kind of boulder.
pub struct KindRow {
    pub kind: Kind,
    pub radius: Range<f64>,
    pub max_mass: f64,
    pub fall: Fall,
    pub points: u64,
    /// None for a kind that levels never send.
    pub debut: Option<Debut>,
    pub entry: Entry,
    /// For how many seconds its course is shown before it sets out.
    pub warning: Option<f64>,
    /// A boss opens every fifth level. The level throws food at it, and feeding it earns no bonus.
    pub is_boss: bool,
    /// Whether two of this kind pass through each other.
    pub spares_own_kind: bool,
    /// Gives a new boulder its behaviour components.
    pub behaviours: fn(&mut EntityCommands),
}

pub enum Fall {
    /// This many times the level's pace.
    Paced(f64),
    /// This many units a second, on any level.
    Fixed(f64),
}

/// A kind's first level, and the line that teaches it there.
#[derive(Clone, Copy)]
pub struct Debut {
    pub level: u32,
    pub hint: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    /// From above, at least `margin` from either side.
    Above { margin: f64 },
    /// From beyond one cliff, to rebound off the other.
    Rebounding,
}

/// Breaks into a piece for each bunker as it falls past a height.
#[derive(Component, Clone, Copy)]
pub struct Splits {
    pub height: f64,
    pub into: Kind,
}

/// Becomes another kind some seconds after it appears.
#[derive(Component, Clone, Copy)]
pub struct Becomes {
    pub kind: Kind,
    pub after: f64,
    /// The game time at which it appeared, once a tick has seen it.
    pub since: Option<f64>,
}

pub const PLAIN: KindRow = KindRow {
    kind: Kind::Plain,
    radius: 17.0..22.0,
    max_mass: 2400.0,
    fall: Fall::Paced(1.0),
    points: 25,
    debut: Some(Debut { level: 1, hint: "Shoot ahead of a boulder to burst it" }),
    entry: Entry::Above { margin: 120.0 },
    warning: None,
    is_boss: false,
    spares_own_kind: false,
    behaviours: |_| {},
};

pub static KINDS: &[KindRow] = &[
    PLAIN,
    KindRow {
        kind: Kind::Splitter,
        radius: 22.0..23.0,
        fall: Fall::Paced(0.9),
        points: 60,
        debut: Some(Debut { level: 2, hint: "Green splitters break in three: hit them early" }),
        behaviours: |boulder| {
            boulder.insert(Splits { height: tuning::SPLIT_HEIGHT, into: Kind::Shard });
        },
        ..PLAIN
    },
    KindRow {
        kind: Kind::Shard,
        radius: 14.0..15.0,
        points: 15,
        debut: None,
        // They begin on one spot, and need that long to part.
        spares_own_kind: true,
        behaviours: |boulder| {
            boulder.insert(Becomes { kind: Kind::Plain, after: 1.5, since: None });
        },
        ..PLAIN
    },
    KindRow {
        kind: Kind::Comet,
        radius: 11.0..12.0,
        max_mass: 400.0,
        fall: Fall::Paced(2.4),
        points: 100,
        debut: Some(Debut { level: 3, hint: "Comets are fast: fire along the warning line" }),
        warning: Some(1.6),
        ..PLAIN
    },
    KindRow {
        kind: Kind::Bouncer,
        radius: 18.0..21.0,
        max_mass: 1600.0,
        fall: Fall::Paced(0.8),
        points: 75,
        debut: Some(Debut { level: 4, hint: "Cogged bouncers rebound off the cliffs" }),
        entry: Entry::Rebounding,
        ..PLAIN
    },
    KindRow {
        kind: Kind::Glutton,
        radius: 66.0..67.0,
        max_mass: 10_000.0,
        fall: Fall::Fixed(23.0),
        points: 1500,
        debut: Some(Debut { level: 5, hint: "A glutton! Starve it, and chip it apart" }),
        // It lingers at the top, so it keeps clear of the corners, where the score and buttons are.
        entry: Entry::Above { margin: 330.0 },
        is_boss: true,
        ..PLAIN
    },
];

/// A kind's row. What is no boulder has the plain one's.
pub fn row(kind: Kind) -> &'static KindRow {
    KINDS.iter().find(|row| row.kind == kind).unwrap_or(&PLAIN)
}

pub fn is_weapon(kind: Kind) -> bool {
    matches!(kind, Kind::Missile | Kind::Blast)
}

/// The kinds that have been introduced by `level`.
pub fn known_by(level: u32) -> impl Iterator<Item = &'static KindRow> {
    KINDS.iter().filter(move |row| row.debut.is_some_and(|debut| debut.level <= level))
}

/// The kind that `level` introduces.
pub fn debut(level: u32) -> Option<&'static KindRow> {
    KINDS.iter().find(|row| row.debut.is_some_and(|debut| debut.level == level))
}

impl KindRow {
    /// How fast it falls on a level of this pace.
    pub fn fall_speed(&self, pace: f64) -> f64 {
        match self.fall {
            Fall::Paced(factor) => pace * factor,
            Fall::Fixed(speed) => speed,
        }
    }
}
