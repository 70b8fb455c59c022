//! A boulder that draws others in.

use bevy::prelude::*;

use crate::{
    bop::{
        Kind,
        boulders::{
            self,
            rows::{Company, Entry, Fall, KindRow, SPECIAL, debut_on},
            steering::{Drift, SteeredByBoss},
        },
        field::Field,
        tuning::ACTIVE_HEIGHT,
    },
    physics::{Found, Position, SpatialQuery},
};

pub const MAGNET: KindRow = KindRow {
    kind: Kind::Magnet,
    noun: "a magnet",
    radius: 22.5..23.0,
    max_mass: 3000.0,
    fall: Fall::Paced(0.65),
    points: 120,
    debut: debut_on(16, "A magnet gathers the others into one fat target"),
    company: Company::Among(2, 200.0),
    trouble: 3.0,
    behaviours: |boulder| {
        boulder.insert(Pulls { reach: 240.0, pace: 70.0 });
    },
    ..SPECIAL
};

/// Draws boulders within `reach` towards it, at `pace`.
#[derive(Component, Clone, Copy)]
pub struct Pulls {
    pub reach: f64,
    pub pace: f64,
}

pub(crate) fn pull(
    field: Res<Field>,
    pullers: Query<(&Pulls, &Position)>,
    space: SpatialQuery<Kind>,
    mut drifts: Query<&mut Drift, Without<SteeredByBoss>>,
) {
    let mut pullers: Vec<_> =
        pullers.iter().filter(|(_, centre)| centre.y < field.y(ACTIVE_HEIGHT)).collect();
    // A sum's last bits depend on its order.
    pullers.sort_by(|a, b| a.1.x.total_cmp(&b.1.x).then(a.1.y.total_cmp(&b.1.y)));
    for (pulls, &Position(centre)) in pullers {
        // A rebound would turn the drift round with the rest of the velocity.
        let is_pulled = |body: Found<Kind>| {
            body.position.distance(centre) < pulls.reach
                && boulders::row(body.kind).entry != Entry::Rebounding
        };
        for body in space.in_circle(centre, pulls.reach, is_pulled) {
            if let Ok(mut drift) = drifts.get_mut(body.entity) {
                drift.0 += ((centre - body.position) * 4.0).clamp_length_max(pulls.pace);
            }
        }
    }
}
