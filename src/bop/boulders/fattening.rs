//! The stakes of a meal: a fat boulder falls faster, takes more hits, and quakes as it lands.

use bevy::prelude::*;

use super::{Boulder, row, steering::OwnVelocity};
use crate::{
    bop::{
        Kind,
        bunkers::Bunker,
        field::Field,
        messages::{Act, GameEvent, TickEvent},
        run::Run,
        tuning,
    },
    physics::Contact,
};

/// How many times its first pace a boulder of so many parts falls.
pub(crate) fn haste(parts: u32) -> f64 {
    (1..parts).take(tuning::HASTENING_MEALS).map(|_| tuning::HASTE).product()
}

/// How far to either side its landing empties the bunkers. A boulder of one part makes no quake.
pub(crate) fn quake_reach(field: &Field, run: &Run, parts: u32) -> Option<f64> {
    let parts = parts + run.loadout.rules().map(|rule| rule.row().quaking_parts).sum::<u32>();
    (parts > 1).then(|| field.x(tuning::QUAKE_REACH) * f64::from(parts))
}

pub(crate) fn fatten(
    mut contacts: MessageReader<Contact<Kind>>,
    mut boulders: Query<&mut Boulder>,
    mut events: MessageWriter<GameEvent>,
    mut tick_events: MessageWriter<TickEvent>,
) {
    for &Contact { entities: [eater, eaten], kinds, meal, .. } in contacts.read() {
        let Some(meal) = meal else {
            continue;
        };
        // Gravel only grows.
        if kinds[0] == Kind::Pebble {
            events.write(GameEvent::Acted { at: meal.at, act: Act::Nibbled });
            continue;
        }
        if !row(kinds[0]).is_boss()
            && let Ok(mut boulder) = boulders.get_mut(eater)
        {
            *boulder = boulder.after_eating(kinds[1], meal.eaten_mass, meal.mass);
        }
        tick_events.write(TickEvent::Ate { eater, eaten, kinds, at: meal.at });
        events.write(GameEvent::Swallowed { at: meal.at });
    }
}

pub(crate) fn hasten(mut boulders: Query<(&mut Boulder, &mut OwnVelocity)>) {
    for (mut boulder, mut velocity) in &mut boulders {
        let (now, due) = (boulder.haste, haste(boulder.parts));
        // A lob that sped up on its way up would leave the field.
        if due > now && velocity.y < 0.0 {
            velocity.0 *= due / now;
            boulder.haste = due;
        }
    }
}

pub(crate) fn quake(
    (field, run): (Res<Field>, Res<Run>),
    mut tick_events: MessageReader<TickEvent>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::CameDown { at, parts, ore } = event
            && let Some(reach) = quake_reach(&field, &run, parts)
        {
            events.write(GameEvent::Quaked { at, reach, ore_lost: ore });
            for mut bunker in &mut bunkers {
                if bunker.stands() && (bunker.centre.x - at.x).abs() < reach {
                    bunker.is_shaken |= bunker.ammunition > 0;
                    (bunker.ammunition, bunker.loading) = (0, 0.0);
                    events.write(GameEvent::BunkerEmptied { at: bunker.centre });
                }
            }
        }
    }
}
