//! Two bosses drift together, and what they become if they meet.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        boulders::{Throw, falling_towards, turn_into},
        kinds::{
            self, Kind, PLAIN,
            traits::{Drift, Homes, Spits, Twinned},
        },
        messages::{Act, Deed, GameEvent},
        run::Run,
        tuning::{self, ACTIVE_HEIGHT, BUNKERS, FIELD, TICK},
    },
    physics::{BodyId, Mass, Position, Radius},
};

/// How fast a hit knocks a twin back, and how quickly that dies away.
const RECOIL: f64 = 70.0;
const DAMPING: f64 = 3.0;
/// Below this height they give each other up, and make for the bunkers.
const PARTING_HEIGHT: f64 = 280.0;

pub fn draw_together(
    mut commands: Commands,
    mut twins: Query<(Entity, &mut Twinned, &Position, &mut Drift)>,
) {
    let places: Vec<_> =
        twins.iter().map(|(entity, _, position, _)| (entity, position.x)).collect();
    for (entity, mut twinned, position, mut drift) in &mut twins {
        match places
            .iter()
            .find(|(other, _)| *other != entity)
            .filter(|_| position.y > PARTING_HEIGHT)
        {
            Some((_, other)) if position.y < ACTIVE_HEIGHT => {
                let has_room = (100.0..FIELD.x - 100.0).contains(&position.x);
                drift.0.x += (other - position.x).signum()
                    * (twinned.pace - if has_room { twinned.recoil } else { 0.0 });
                twinned.recoil *= 1.0 - DAMPING * TICK;
            }
            Some(_) => {}
            None => drop(commands.entity(entity).remove::<Twinned>().insert(Homes)),
        }
    }
}

pub fn recoil_or_merge(
    mut commands: Commands,
    mut deeds: MessageReader<Deed>,
    mut twins: Query<(&mut Twinned, &mut Mass, &mut Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for &deed in deeds.read() {
        if let Deed::Chipped { victim, .. } = deed
            && let Ok((mut twinned, ..)) = twins.get_mut(victim)
        {
            twinned.recoil += RECOIL;
        } else if let Deed::Ate { eater, kinds: [ours, theirs], at, .. } = deed
            && ours == theirs
            && let Ok((twinned, mut mass, mut radius)) = twins.get_mut(eater)
        {
            // However worn they were, it is whole.
            radius.0 = kinds::row(twinned.together).radius.start;
            mass.0 = radius.0 * radius.0;
            turn_into(commands.entity(eater).remove::<Twinned>(), twinned.together);
            events.write(GameEvent::Acted { at, act: Act::Merged });
        }
    }
}

pub fn spit(
    mut commands: Commands,
    mut run: ResMut<Run>,
    mut spitters: Query<(&BodyId, &mut Spits, &Position, &Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (_, mut spits, &Position(at), size) in spitters.iter_mut().sort::<&BodyId>() {
        // Any lower, and there would be no time to answer.
        if at.y - size.0 > tuning::LOWEST_MEAL && spits.0.advance(TICK) {
            let (target, radius) =
                (BUNKERS[spits.0.beats as usize % BUNKERS.len()], PLAIN.radius.start);
            let from = at + (target - at).normalize_or(DVec2::NEG_Y) * (size.0 + radius + 4.0);
            let velocity = falling_towards(
                from,
                target,
                0.7 * tuning::pace(run.figures.level, run.difficulty),
            );
            Throw { kind: Kind::Plain, from, velocity, radius }.spawn(&mut commands, run.new_id());
            events.write(GameEvent::Acted { at: from, act: Act::Spat });
        }
    }
}
