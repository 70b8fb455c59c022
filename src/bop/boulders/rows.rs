//! What a kind of boulder declares about itself, and the rows that the others start from.

use std::ops::Range;

use bevy::prelude::*;

use crate::bop::{Kind, field::Share, run::skies::Sky};

/// All that the rules know of one kind of boulder.
pub struct KindRow {
    pub kind: Kind,
    /// As in "it was struck by a comet".
    pub noun: &'static str,
    pub radius: Range<f64>,
    pub max_mass: f64,
    /// Whether later levels send some that take more hits.
    pub can_be_heavy: bool,
    pub fall: Fall,
    pub points: u64,
    /// None for a kind that levels never send.
    pub debut: Option<Debut>,
    pub entry: Entry,
    /// Whether it leaves the straight line, so that nobody can tell where it will land.
    pub changes_course: bool,
    pub company: Company,
    /// How many plain boulders' worth of trouble it is, with its company.
    pub trouble: f64,
    /// For how many seconds its course is shown before it sets out.
    pub warning: Option<f64>,
    /// What a boss has besides. Its mass plays no part in its fight.
    pub boss: Option<BossRow>,
    /// Whether two of this kind pass through each other.
    pub spares_own_kind: bool,
    /// The radius of the blast that it leaves, if no card changes that.
    pub chain_radius: Option<f64>,
    /// Gives a new boulder its behaviour components.
    pub behaviours: fn(&mut EntityCommands),
}

pub struct BossRow {
    pub name: &'static str,
    /// What opens it, in a few words.
    pub advice: &'static str,
    /// The hits that each part of its bar takes.
    pub hits: u32,
    /// How long it stays open to them.
    pub open_seconds: f64,
    /// How many parts the boulder has that it spits back for each thing that it swallows.
    pub spit_parts: u32,
    /// The move of each phase.
    pub moves: [Move; 3],
}

/// What a boss throws in one attack, each with how many seconds into it.
pub type Move = &'static [(f64, Volley)];

#[derive(Clone, Copy)]
pub enum Volley {
    /// From its mouth, a boulder at each bunker.
    Spit,
    /// From its mouth, one fat boulder of so many parts, or of fewer on easy.
    Fat(u32),
    /// From each top corner of the field, one of this kind.
    Flanks(Kind),
    /// To each side of the field, two that will meet.
    Pairs,
    /// From each of two bosses, a boulder that will meet the other's.
    Toss,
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
    Above { margin: Share },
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
    noun: "a boulder",
    radius: 17.0..22.0,
    max_mass: 2400.0,
    can_be_heavy: true,
    fall: Fall::Paced(1.0),
    points: 25,
    debut: Some(Debut { level: 1, hint: "Shoot ahead of a boulder to burst it" }),
    entry: Entry::Above { margin: Share(0.1) },
    changes_course: false,
    company: Company::None,
    trouble: 1.0,
    warning: None,
    boss: None,
    spares_own_kind: false,
    chain_radius: None,
    behaviours: |_| {},
};

pub const SPECIAL: KindRow = KindRow { trouble: 2.0, ..PLAIN };

/// A boss never grows.
pub const BOSS: KindRow = KindRow {
    max_mass: 0.0,
    can_be_heavy: false,
    fall: Fall::Fixed(110.0),
    entry: Entry::Middle,
    changes_course: true,
    ..SPECIAL
};

pub const fn debut_on(level: u32, hint: &'static str) -> Option<Debut> {
    Some(Debut { level, hint })
}

impl KindRow {
    pub fn is_boss(&self) -> bool {
        self.boss.is_some()
    }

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
