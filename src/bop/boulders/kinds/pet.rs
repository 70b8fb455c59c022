//! The body of the Pet upgrade. It is no boulder, but it eats and bounces by the same laws.

use crate::bop::{
    Kind,
    boulders::rows::{Entry, KindRow, PLAIN},
};

pub const PET: KindRow = KindRow {
    kind: Kind::Pet,
    radius: 22.5..23.0,
    max_mass: 1600.0,
    points: 0,
    debut: None,
    entry: Entry::Rebounding,
    ..PLAIN
};
