//! The boulders of a challenge, as its file gives them.

use bevy::math::DVec2;
use serde::Deserialize;

use crate::bop::{
    Kind,
    boulders::{self, Throw, falling_towards, lobbed_towards, rows::Entry},
    field::Field,
};

/// Challenges are composed for this field.
const FIELD: Field = Field::WIDE;

/// A boulder, or a row of them on parallel courses.
///
/// It is placed by where it is at one moment, so that a file shows at a glance what meets what.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wave {
    kind: Kind,
    /// Where it would be at `time`, on a straight course. A lob sets out from there.
    at: (f64, f64),
    time: f64,
    /// The x at which that course comes down. Without one, it falls straight.
    to: Option<f64>,
    /// How fast it falls, or a lob rises.
    speed: f64,
    /// Without one, it has the least of its kind.
    radius: Option<f64>,
    count: u32,
    /// From each of the row to the next.
    step: (f64, f64),
}

impl Default for Wave {
    fn default() -> Self {
        Self {
            kind: Kind::Plain,
            at: FIELD.centre().into(),
            time: 0.0,
            to: None,
            speed: 70.0,
            radius: None,
            count: 1,
            step: (0.0, 0.0),
        }
    }
}

impl Wave {
    /// Each boulder as it comes into the field, and when that is.
    pub fn throws(&self) -> impl Iterator<Item = (f64, Throw)> {
        let (row, first) = (boulders::row(self.kind), DVec2::from(self.at));
        let radius = self.radius.unwrap_or(row.radius.start);
        let target = FIELD.bunker(0).with_x(self.to.unwrap_or(first.x));
        let velocity = match row.entry {
            Entry::Lobbed => lobbed_towards(&FIELD, first, target, self.speed),
            _ => falling_towards(first, target, self.speed),
        };
        (0..self.count).map(move |place| {
            let at = first + DVec2::from(self.step) * f64::from(place);
            let behind = DVec2::new(
                if velocity.x > 0.0 { at.x } else { FIELD.size.x - at.x },
                FIELD.size.y - at.y,
            );
            let in_view = match row.entry {
                Entry::Lobbed => 0.0,
                _ => ((behind + radius) / velocity.abs()).min_element().min(self.time),
            };
            let from = at - velocity * in_view;
            (self.time - in_view, Throw { kind: self.kind, from, velocity, radius })
        })
    }
}
