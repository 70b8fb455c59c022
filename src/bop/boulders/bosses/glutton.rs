//! The first boss: a slow giant that grows on the shower around it.

use crate::bop::{
    Kind,
    boulders::rows::{BOSS, Fall, KindRow, debut_on},
};

pub const GLUTTON: KindRow = KindRow {
    kind: Kind::Glutton,
    radius: 66.0..67.0,
    max_mass: 10_000.0,
    fall: Fall::Fixed(23.0),
    points: 1500,
    debut: debut_on(5, "A glutton! Starve it, and chip it apart"),
    food: 12,
    ..BOSS
};
