//! A boulder that rebounds off the cliffs.

use crate::bop::{
    Kind,
    boulders::rows::{Entry, Fall, KindRow, SPECIAL, debut_on},
};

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
