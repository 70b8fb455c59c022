//! The gravity gun: a burst opens a well, which draws boulders together so that they eat each other. As it
//! closes it crushes each that has eaten, however large. Any other takes one hit.

use bevy::prelude::*;

use super::{BatteryRow, Feat};
use crate::{
    bop::{
        Battery, Upgrade,
        blasts::Blast,
        boulders::{
            Boulder,
            damage::{Blow, Damage},
            steering::{Holds, Led},
        },
        messages::{Act, GameEvent, Shot, TickEvent},
        run::arsenal::Arsenal,
        tick::{AddToTick, ById, Step},
        tuning::TICK,
    },
    physics::{BodyId, Position},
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
        reload_time: 4.0,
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

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::TricksReact, (close, open).run_if(Battery::Gravity.is_in_use()));
}

/// What a boss steers cannot be held, so it takes a hit at once, and another if it is there as the well closes.
fn open(mut damage: Damage, steered: Query<(&BodyId, Entity, &Position), With<Led>>) {
    damage.begin();
    for event in damage.new_events() {
        let TickEvent::Burst { at, shot, .. } = event else {
            continue;
        };
        let well = Well { seconds_left: WELL_SECONDS, shot, number: damage.run.new_id() };
        damage.commands.spawn((well, Holds { reach: WELL_REACH, pace: WELL_PACE }, Position(at)));
        for (_, victim, &Position(centre)) in steered.iter().by_id() {
            if damage.is_within(victim, centre.distance(at), CORE) {
                damage.strike(Blow { victim, at: centre, shot: Some(shot), chips: 1, bonus: 1 });
            }
        }
    }
}

fn close(
    mut damage: Damage,
    mut wells: Query<(Entity, &mut Well, &Position)>,
    boulders: Query<(&BodyId, Entity, &Position), (With<Boulder>, Without<Led>)>,
) {
    damage.begin();
    wells.iter_mut().for_each(|(_, mut well, _)| well.seconds_left -= TICK);
    let mut closing: Vec<_> =
        wells.iter().filter(|(_, well, _)| well.seconds_left <= 0.0).collect();
    closing.sort_by_key(|(_, well, _)| well.number);
    for (entity, &Well { shot, .. }, &Position(at)) in closing {
        for (_, victim, &Position(centre)) in boulders.iter().by_id() {
            if damage.meals_of(victim) > 0 && damage.is_within(victim, centre.distance(at), CORE) {
                damage.crush(victim, centre, shot);
            }
        }
        damage.remove(entity);
        damage.set_off(Blast::new(CORE, Some(shot)), at);
        damage.events.write(GameEvent::Acted { at, act: Act::Collapsed });
    }
}
