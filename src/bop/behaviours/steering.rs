//! Boulders whose paths bend: by their own steering, or by a drift that is worked out afresh each tick.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        bunkers::Bunker,
        kinds::{
            self, Entry, Kind,
            traits::{Arcs, Chilled, Drift, Homes, Hunts, Pulls, Windblown},
        },
        tuning::{self, ACTIVE_HEIGHT, TICK},
        weapons::blasts::Blast,
    },
    physics::{BodyId, Clock, Mass, Position, Radius, Velocity},
};

/// What the wind carries at its own pace.
const FEATHER_MASS: f64 = 130.0;
/// A hunter flinches from a blast whose rim is this near, at this pace.
const SHYNESS: f64 = 55.0;
const FLINCH: f64 = 190.0;
/// A boss comes on this much faster until it is in view.
const ENTRANCE: f64 = 60.0;

pub fn take_off_drift(mut boulders: Query<(&mut Velocity, &mut Drift)>) {
    for (mut velocity, mut drift) in &mut boulders {
        velocity.0 -= std::mem::take(&mut drift.0);
    }
}

pub fn add_drift(mut boulders: Query<(&mut Velocity, &Drift)>) {
    for (mut velocity, drift) in &mut boulders {
        velocity.0 += drift.0;
    }
}

pub fn home(bunkers: Query<&Bunker>, mut boulders: Query<(&Position, &mut Velocity), With<Homes>>) {
    for (position, mut velocity) in &mut boulders {
        let standing = bunkers.iter().filter(|bunker| bunker.stands());
        let nearest = standing.min_by_key(|bunker| {
            (bunker.centre().distance_squared(position.0).to_bits(), bunker.site)
        });
        if let Some(way) = nearest.map(|bunker| bunker.centre() - position.0) {
            let wanted = (way.x / way.y.min(-1.0)).clamp(-1.5, 1.5) * velocity.y;
            velocity.x += (wanted - velocity.x) * 3.0 * TICK;
        }
    }
}

pub fn arc(mut boulders: Query<(&mut Arcs, &Position, &mut Velocity, Has<Chilled>)>) {
    for (mut arcs, position, mut velocity, is_chilled) in &mut boulders {
        let rise = (arcs.apex - position.y).max(1.0);
        let gravity = *arcs.gravity.get_or_insert(velocity.y * velocity.y / (2.0 * rise));
        // So that it keeps to the same arc, only more slowly.
        velocity.y -= gravity * TICK * if is_chilled { tuning::CHILL * tuning::CHILL } else { 1.0 };
    }
}

pub fn blow(clock: Res<Clock>, mut boulders: Query<(&Mass, &mut Drift), With<Windblown>>) {
    for (mass, mut drift) in &mut boulders {
        drift.0.x += tuning::wind(clock.now()) * (FEATHER_MASS / mass.0).sqrt();
    }
}

pub fn pull(
    pullers: Query<(&Pulls, &Position)>,
    mut boulders: Query<(&Kind, &Position, &mut Drift)>,
) {
    let mut pullers: Vec<_> =
        pullers.iter().filter(|(_, centre)| centre.y < ACTIVE_HEIGHT).collect();
    // A sum's last bits depend on its order.
    pullers.sort_by(|a, b| a.1.x.total_cmp(&b.1.x).then(a.1.y.total_cmp(&b.1.y)));
    for (&kind, position, mut drift) in &mut boulders {
        // A rebound would turn the drift round with the rest of the velocity.
        let row = kinds::row(kind);
        for (pulls, centre) in
            pullers.iter().filter(|_| !row.is_boss && row.entry != Entry::Rebounding)
        {
            let way = centre.0 - position.0;
            if way.length() < pulls.reach {
                drift.0 += (way * 4.0).clamp_length_max(pulls.pace);
            }
        }
    }
}

pub fn hunt(
    mut hunters: Query<(&Hunts, &Position, &Radius, &Mass, &mut Drift)>,
    prey: Query<(&BodyId, &Position, &Mass), With<Drift>>,
    blasts: Query<(&BodyId, &Position, &Radius), With<Blast>>,
) {
    for (hunts, &Position(at), radius, mass, mut drift) in
        hunters.iter_mut().filter(|(_, at, ..)| at.y < ACTIVE_HEIGHT)
    {
        let gaps = blasts
            .iter()
            .map(|(&id, centre, blast)| (centre.distance(at) - blast.0 - radius.0, id, centre.0));
        let danger =
            nearest(gaps, SHYNESS).map(|centre| (at - centre).normalize_or_zero() * FLINCH);
        let smaller = prey.iter().filter(|(.., other)| other.0 < mass.0);
        let quarry = nearest(
            smaller.map(|(&id, centre, _)| (centre.distance(at), id, centre.0)),
            hunts.reach,
        );
        drift.0 += danger
            .or(quarry.map(|centre| (centre - at).normalize_or_zero() * hunts.pace))
            .unwrap_or_default();
    }
}

/// The place with the least gap, if that is under `limit`.
fn nearest(gaps: impl Iterator<Item = (f64, BodyId, DVec2)>, limit: f64) -> Option<DVec2> {
    let within = gaps.filter(|&(gap, ..)| gap < limit);
    within.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(.., place)| place)
}

pub fn usher_bosses(mut boulders: Query<(&Kind, &Position, &Velocity, &mut Drift)>) {
    for (&kind, position, velocity, mut drift) in &mut boulders {
        if kinds::row(kind).is_boss && position.y > ACTIVE_HEIGHT - 20.0 {
            drift.0 += velocity.normalize_or_zero() * ENTRANCE;
        }
    }
}
