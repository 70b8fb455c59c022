//! The third boss: twins that drift together, and the ogre that they become if they meet.

use bevy::{math::DVec2, prelude::*};

use super::Rhythm;
use crate::{
    bop::{
        Kind,
        boulders::{
            self, Throw, falling_towards,
            rows::{BOSS, Company, Fall, KindRow, PLAIN, debut_on},
            steering::{Drift, Homes},
            turn_into,
        },
        field::{Field, Share},
        messages::{Act, GameEvent, TickEvent},
        run::Run,
        tick::{AddToTick, Step},
        tuning::{self, ACTIVE_HEIGHT, TICK},
    },
    physics::{BodyId, Mass, Position, Radius},
};

pub const TWIN: KindRow = KindRow {
    kind: Kind::Twin,
    radius: 60.0..61.0,
    max_mass: 4200.0,
    chip: 100.0,
    crumb: 1600.0,
    fall: Fall::Fixed(18.0),
    points: 1750,
    debut: debut_on(15, "Keep the twins apart: each hit knocks one back"),
    company: Company::Twin,
    behaviours: |boulder| {
        boulder.insert(Twinned { pace: 34.0, together: Kind::Ogre, recoil: 0.0 });
    },
    ..BOSS
};

pub const OGRE: KindRow = KindRow {
    kind: Kind::Ogre,
    radius: 92.0..93.0,
    chip: 130.0,
    crumb: 2500.0,
    points: 3500,
    debut: None,
    behaviours: |boulder| {
        boulder.insert((Spits(Rhythm::every(1.8)), Homes));
    },
    ..BOSS
};

/// How fast a hit knocks a twin back, and how quickly that dies away.
const RECOIL: f64 = 70.0;
const DAMPING: f64 = 3.0;
/// Below this height they give each other up, and make for the bunkers.
const PARTING_HEIGHT: Share = Share(0.35);

/// Drifts towards another like it, and is knocked back by each hit. If it eats that one, it becomes
/// something worse.
#[derive(Component, Clone, Copy)]
pub struct Twinned {
    pub pace: f64,
    pub together: Kind,
    /// How fast it is still being knocked back.
    pub recoil: f64,
}

/// Throws a boulder at a bunker on each beat.
#[derive(Component, Clone, Copy)]
pub struct Spits(pub Rhythm);

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::SumDrift, draw_together)
        .add_to_tick(Step::BossesThrow, spit)
        .add_to_tick(Step::BossesReact, recoil_or_merge);
}

fn draw_together(
    mut commands: Commands,
    field: Res<Field>,
    mut twins: Query<(Entity, &mut Twinned, &Position, &mut Drift)>,
) {
    let places: Vec<_> =
        twins.iter().map(|(entity, _, position, _)| (entity, position.x)).collect();
    for (entity, mut twinned, position, mut drift) in &mut twins {
        match places
            .iter()
            .find(|(other, _)| *other != entity)
            .filter(|_| position.y > field.y(PARTING_HEIGHT))
        {
            Some((_, other)) if position.y < field.y(ACTIVE_HEIGHT) => {
                let has_room = (100.0..field.size.x - 100.0).contains(&position.x);
                drift.0.x += (other - position.x).signum()
                    * (twinned.pace - if has_room { twinned.recoil } else { 0.0 });
                twinned.recoil *= 1.0 - DAMPING * TICK;
            }
            Some(_) => {}
            None => drop(commands.entity(entity).remove::<Twinned>().insert(Homes)),
        }
    }
}

fn recoil_or_merge(
    mut commands: Commands,
    mut tick_events: MessageReader<TickEvent>,
    mut twins: Query<(&mut Twinned, &mut Mass, &mut Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Chipped { victim, .. } = event
            && let Ok((mut twinned, ..)) = twins.get_mut(victim)
        {
            twinned.recoil += RECOIL;
        } else if let TickEvent::Ate { eater, kinds: [ours, theirs], at, .. } = event
            && ours == theirs
            && let Ok((twinned, mut mass, mut radius)) = twins.get_mut(eater)
        {
            // However worn they were, it is whole.
            radius.0 = boulders::row(twinned.together).radius.start;
            mass.0 = radius.0 * radius.0;
            turn_into(commands.entity(eater).remove::<Twinned>(), twinned.together);
            events.write(GameEvent::Acted { at, act: Act::Merged });
        }
    }
}

fn spit(
    mut commands: Commands,
    field: Res<Field>,
    mut run: ResMut<Run>,
    mut spitters: Query<(&BodyId, &mut Spits, &Position, &Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (_, mut spits, &Position(at), size) in spitters.iter_mut().sort::<&BodyId>() {
        // Any lower, and there would be no time to answer.
        if at.y - size.0 > field.y(tuning::LOWEST_MEAL) && spits.0.advance(TICK) {
            let (target, radius) =
                (field.bunker(spits.0.beats as usize % field.sites.len()), PLAIN.radius.start);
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
