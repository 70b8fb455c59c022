//! The gravity gun: a burst opens a well, which draws boulders together so that they eat each other. As it
//! closes it crushes each that has eaten, however large. Any other takes one hit.

use bevy::prelude::*;

use super::{BatteryRow, Feat};
use crate::{
    bop::{
        Kind, Upgrade,
        blasts::Blast,
        boulders::{
            Boulder,
            damage::{Blow, Damage},
            steering::{SteeredByBoss, Trap},
        },
        messages::{Act, GameEvent, Shot, TickEvent},
        run::arsenal::Arsenal,
        tuning::TICK,
    },
    physics::{BodyId, Found, Position, SpatialQuery},
};

pub const ROW: BatteryRow = BatteryRow {
    name: "Gravity gun",
    text: "A well draws boulders together, and crushes any that has eaten",
    hint: "Fire between two boulders: the well makes a meal, and crushes it",
    feat: Some(Feat {
        task: "Break 15 fat boulders in one run",
        goal: 15,
        count: |figures| figures.fat_smashed,
    }),
    arsenal: Arsenal {
        magazine: 4,
        reload_time: 8.0,
        blast_radius: 26.0,
        blast_force: 0,
        hold_reach: WELL_REACH,
        ..Arsenal::MISSILES
    },
    has_no_use_for: &[Upgrade::WiderBlast],
    shot_ends_at: |_, _, _, target| target,
};

pub const WELL_REACH: f64 = 105.0;
const WELL_PACE: f64 = 240.0;
pub const WELL_SECONDS: f64 = 0.9;
/// The radius of what it crushes, or hits.
const CORE: f64 = 44.0;

#[derive(Component)]
pub struct Well {
    pub seconds_left: f64,
    shot: Shot,
    /// Wells that close in one tick close in the order that they opened in.
    number: BodyId,
}

/// What a boss steers cannot be held, so it takes a hit at once, and another if it is there as the well closes.
pub(crate) fn open(
    mut turns: ParamSet<(SpatialQuery<Kind>, Damage)>,
    steered: Query<(), (With<Boulder>, With<SteeredByBoss>)>,
) {
    turns.p1().begin();
    for event in turns.p1().new_events() {
        let TickEvent::Burst { at, shot, .. } = event else {
            continue;
        };
        let victims = turns.p0().in_circle(at, CORE, |body| steered.contains(body.entity));
        let mut damage = turns.p1();
        let well = Well { seconds_left: WELL_SECONDS, shot, number: damage.ids.issue() };
        damage.commands.spawn((well, Trap { reach: WELL_REACH, pace: WELL_PACE }, Position(at)));
        for Found { entity: victim, position: at, .. } in victims {
            if !damage.is_gone(victim) {
                damage.strike(Blow { victim, at, shot: Some(shot), chips: 1 });
            }
        }
    }
}

pub(crate) fn close(
    mut turns: ParamSet<(SpatialQuery<Kind>, Damage)>,
    mut wells: Query<(Entity, &mut Well, &Position)>,
    loose: Query<(), (With<Boulder>, Without<SteeredByBoss>)>,
) {
    turns.p1().begin();
    wells.iter_mut().for_each(|(_, mut well, _)| well.seconds_left -= TICK);
    let mut closing: Vec<_> =
        wells.iter().filter(|(_, well, _)| well.seconds_left <= 0.0).collect();
    closing.sort_by_key(|(_, well, _)| well.number);
    for (entity, &Well { shot, .. }, &Position(at)) in closing {
        let victims = turns.p0().in_circle(at, CORE, |body| loose.contains(body.entity));
        let mut damage = turns.p1();
        for Found { entity: victim, position, .. } in victims {
            if damage.meals_of(victim) > 0 && !damage.is_gone(victim) {
                damage.crush(victim, position, shot);
            }
        }
        damage.remove(entity);
        damage.set_off(Blast::new(CORE, Some(shot)), at);
        damage.events.write(GameEvent::Acted { at, act: Act::Collapsed });
    }
}
