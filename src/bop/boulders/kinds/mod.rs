//! The boulders. Those that are only a row are here, and each one with systems has a file.

pub mod bomb;
pub mod geode;
pub mod hunter;
pub mod lob;
pub mod magnet;
pub mod pebble;
pub mod snowball;
pub mod splitter;

use super::rows::{Entry, Fall, KindRow, PLAIN, SPECIAL, debut_on};
use crate::bop::Kind;

/// A small, fast boulder, whose course is shown before it sets out.
pub const COMET: KindRow = KindRow {
    kind: Kind::Comet,
    noun: "a comet",
    can_be_heavy: false,
    radius: 11.0..12.0,
    max_mass: 400.0,
    fall: Fall::Paced(2.0),
    points: 100,
    debut: debut_on(3, "Comets are fast: watch the warning line"),
    warning: Some(1.6),
    ..SPECIAL
};

/// A boulder that rebounds off the cliffs.
pub const BOUNCER: KindRow = KindRow {
    kind: Kind::Bouncer,
    noun: "a bouncer",
    radius: 18.0..21.0,
    max_mass: 1600.0,
    fall: Fall::Paced(0.8),
    changes_course: true,
    points: 75,
    debut: debut_on(4, "Cogged bouncers rebound off the cliffs"),
    entry: Entry::Rebounding,
    ..SPECIAL
};

/// The body of the Pet upgrade. It is no boulder, but it eats and bounces by the same laws.
pub const PET: KindRow = KindRow {
    kind: Kind::Pet,
    radius: 22.5..23.0,
    max_mass: 1600.0,
    points: 0,
    debut: None,
    entry: Entry::Rebounding,
    ..PLAIN
};
