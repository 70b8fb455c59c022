//! The kinds of boulder: a row each.

pub(crate) mod laws;
pub(crate) mod traits;

use std::ops::Range;

use bevy::prelude::*;

use self::traits::*;
use super::{run::skies::Sky, tuning};

/// What a body of Boulder Bop is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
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
    /// A slow giant that grows on the shower around it.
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
    /// A boss that drops young, and calls them back.
    Brood,
    /// One of those young.
    Young,
    /// A boulder that bursts wide.
    Bomb,
    /// A boulder that is thrown up on an arc.
    Lob,
    /// One of two bosses that drift together.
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
}

/// All that the rules know of one kind of boulder.
pub struct KindRow {
    pub kind: Kind,
    pub radius: Range<f64>,
    pub max_mass: f64,
    /// The mass that one hit takes off, and the least that it survives with.
    pub chip: f64,
    pub crumb: f64,
    /// Whether later levels send some that take a hit more.
    pub can_be_heavy: bool,
    pub fall: Fall,
    pub points: u64,
    /// None for a kind that levels never send.
    pub debut: Option<Debut>,
    pub entry: Entry,
    pub company: Company,
    /// How many plain boulders' worth of trouble it is, with its company.
    pub trouble: f64,
    /// For how many seconds its course is shown before it sets out.
    pub warning: Option<f64>,
    /// A boss opens its sky's last level, and feeding it earns no bonus.
    pub is_boss: bool,
    /// How keenly a boss's level throws food at it.
    pub food: usize,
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
    /// Straight down over the middle.
    Middle,
    /// Up from behind the mountains.
    Lobbed,
}

/// What comes with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    None,
    /// So many of its kind in all, close together.
    Flurry(u32),
    /// One plain boulder on a parallel course, near enough for a chain.
    Escort,
    /// So many plain boulders, at a distance, all heading for one bunker.
    Among(u32, f64),
    /// Another of its kind, over the far side.
    Twin,
}

pub const PLAIN: KindRow = KindRow {
    kind: Kind::Plain,
    radius: 17.0..22.0,
    max_mass: 2400.0,
    chip: tuning::CHIP,
    crumb: tuning::CRUMB,
    can_be_heavy: true,
    fall: Fall::Paced(1.0),
    points: 25,
    debut: Some(Debut { level: 1, hint: "Shoot ahead of a boulder to burst it" }),
    entry: Entry::Above { margin: 120.0 },
    company: Company::None,
    trouble: 1.0,
    warning: None,
    is_boss: false,
    food: 0,
    spares_own_kind: false,
    behaviours: |_| {},
};

const SPECIAL: KindRow = KindRow { trouble: 2.0, ..PLAIN };

const BOSS: KindRow = KindRow {
    max_mass: 10_000.0,
    can_be_heavy: false,
    // It lingers at the top, so it keeps clear of the corners, where the score and buttons are.
    entry: Entry::Above { margin: 330.0 },
    is_boss: true,
    ..SPECIAL
};

const fn debut_on(level: u32, hint: &'static str) -> Option<Debut> {
    Some(Debut { level, hint })
}

pub static KINDS: &[KindRow] = &[
    PLAIN,
    KindRow {
        kind: Kind::Splitter,
        radius: 22.0..23.0,
        fall: Fall::Paced(0.9),
        points: 60,
        debut: debut_on(2, "Green splitters break in three: hit them early"),
        behaviours: |boulder| {
            boulder.insert(Splits { height: tuning::SPLIT_HEIGHT, into: Kind::Shard });
        },
        ..SPECIAL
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
        ..SPECIAL
    },
    KindRow {
        kind: Kind::Comet,
        can_be_heavy: false,
        radius: 11.0..12.0,
        max_mass: 400.0,
        fall: Fall::Paced(2.4),
        points: 100,
        debut: debut_on(3, "Comets are fast: fire along the warning line"),
        warning: Some(1.6),
        ..SPECIAL
    },
    KindRow {
        kind: Kind::Bouncer,
        radius: 18.0..21.0,
        max_mass: 1600.0,
        fall: Fall::Paced(0.8),
        points: 75,
        debut: debut_on(4, "Cogged bouncers rebound off the cliffs"),
        entry: Entry::Rebounding,
        ..SPECIAL
    },
    KindRow {
        kind: Kind::Glutton,
        radius: 66.0..67.0,
        max_mass: 10_000.0,
        fall: Fall::Fixed(23.0),
        points: 1500,
        debut: debut_on(5, "A glutton! Starve it, and chip it apart"),
        food: 12,
        ..BOSS
    },
    KindRow {
        kind: Kind::Snowball,
        can_be_heavy: false,
        radius: 11.0..13.5,
        max_mass: 1400.0,
        fall: Fall::Paced(0.8),
        points: 20,
        debut: debut_on(6, "Snowballs ride the wind: wait, and they roll into one"),
        company: Company::Flurry(5),
        trouble: 2.5,
        behaviours: |boulder| {
            boulder.insert(Windblown);
        },
        ..SPECIAL
    },
    KindRow {
        kind: Kind::Geode,
        can_be_heavy: false,
        radius: 22.5..23.0,
        fall: Fall::Paced(0.75),
        points: 150,
        debut: debut_on(8, "A geode turns missiles: burst its neighbour to crack it"),
        company: Company::Escort,
        trouble: 3.0,
        behaviours: |boulder| {
            boulder.insert(Shell { inside: Kind::Crystal, burns_off_at: 240.0 });
        },
        ..SPECIAL
    },
    KindRow { kind: Kind::Crystal, points: 150, debut: None, ..SPECIAL },
    KindRow {
        kind: Kind::Brood,
        radius: 74.0..75.0,
        max_mass: 7000.0,
        chip: 110.0,
        crumb: 2000.0,
        fall: Fall::Fixed(17.0),
        points: 2500,
        debut: debut_on(10, "The brood heals on her young: burst them as they come home"),
        behaviours: |boulder| {
            boulder.insert(Broods {
                young: Kind::Young,
                count: 4,
                calls_after: 2.8,
                rhythm: Rhythm::every(5.5),
            });
        },
        ..BOSS
    },
    KindRow {
        kind: Kind::Young,
        radius: 17.0..18.0,
        max_mass: 540.0,
        points: 40,
        debut: None,
        spares_own_kind: true,
        ..SPECIAL
    },
    KindRow {
        kind: Kind::Bomb,
        can_be_heavy: false,
        radius: 15.0..16.0,
        fall: Fall::Paced(0.85),
        points: 60,
        debut: debut_on(11, "A bomb bursts wide, and whatever eats it bursts wider"),
        company: Company::Among(3, 105.0),
        trouble: 2.5,
        behaviours: |boulder| {
            boulder.insert(Explosive { reach: 125.0 });
        },
        ..SPECIAL
    },
    KindRow {
        kind: Kind::Lob,
        radius: 21.0..23.0,
        fall: Fall::Paced(2.1),
        points: 90,
        debut: debut_on(13, "Lobs eat on the way up, and hang still at the top"),
        entry: Entry::Lobbed,
        warning: Some(0.9),
        behaviours: |boulder| {
            boulder.insert(Arcs { apex: tuning::LOB_APEX, gravity: None });
        },
        ..SPECIAL
    },
    KindRow {
        kind: Kind::Twin,
        radius: 60.0..61.0,
        max_mass: 4200.0,
        chip: 100.0,
        crumb: 1600.0,
        fall: Fall::Fixed(18.0),
        points: 1750,
        debut: debut_on(15, "Keep the twins apart: each hit knocks one back"),
        company: Company::Twin,
        behaviours: |boulder| {
            boulder.insert(Twinned { pace: 34.0, together: Kind::Ogre, recoil: 0.0 });
        },
        ..BOSS
    },
    KindRow {
        kind: Kind::Ogre,
        radius: 92.0..93.0,
        chip: 130.0,
        crumb: 2500.0,
        points: 3500,
        debut: None,
        behaviours: |boulder| {
            boulder.insert((Spits(Rhythm::every(1.8)), Homes));
        },
        ..BOSS
    },
    KindRow {
        kind: Kind::Magnet,
        radius: 22.5..23.0,
        max_mass: 3000.0,
        fall: Fall::Paced(0.65),
        points: 120,
        debut: debut_on(16, "A magnet gathers the others: hit it as they close in"),
        company: Company::Among(2, 200.0),
        trouble: 3.0,
        behaviours: |boulder| {
            boulder.insert(Pulls { reach: 240.0, pace: 70.0 });
        },
        ..SPECIAL
    },
    KindRow {
        kind: Kind::Hunter,
        radius: 22.5..23.0,
        max_mass: 1800.0,
        fall: Fall::Paced(0.7),
        points: 150,
        debut: debut_on(18, "A hunter shies from blasts: hit it square, or burst its prey"),
        company: Company::Among(1, 260.0),
        trouble: 3.0,
        behaviours: |boulder| {
            boulder.insert((Hunts { reach: 340.0, pace: 110.0 }, Homes));
        },
        ..SPECIAL
    },
    KindRow {
        kind: Kind::Maw,
        radius: 92.0..93.0,
        max_mass: 0.0,
        fall: Fall::Fixed(9.0),
        points: 8000,
        debut: debut_on(20, "Only bombs hurt the maw: shoot whatever would steal them"),
        entry: Entry::Middle,
        behaviours: |boulder| {
            boulder.insert(Devours { bombs_to_go: 5, rhythm: Rhythm::every(3.0) });
        },
        ..BOSS
    },
    // No boulder, but it eats and bounces by the same laws.
    KindRow {
        kind: Kind::Pet,
        radius: 22.5..23.0,
        max_mass: 1600.0,
        points: 0,
        debut: None,
        entry: Entry::Rebounding,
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
    /// The sky that it belongs to.
    pub fn sky(&self) -> Option<Sky> {
        self.debut.map(|debut| Sky::of(debut.level))
    }

    /// How fast it falls on a level of this pace.
    pub fn fall_speed(&self, pace: f64) -> f64 {
        match self.fall {
            Fall::Paced(factor) => pace * factor,
            Fall::Fixed(speed) => speed,
        }
    }
}
