//! The tricks that make chains longer, and make them pay.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        boulders::Boulder,
        bunkers::{Bunker, refund},
        kinds::{
            self, Kind,
            traits::{BaitFor, Chilled, Devours, Drift, Explosive, Shell},
        },
        messages::{Deed, GameEvent},
        run::Run,
        tuning::{self, FIELD},
        upgrades::Upgrade,
        weapons::{
            blasts::Blast,
            missiles::{Missile, Role},
        },
    },
    physics::{BodyId, Clock, Position, Radius, Velocity},
};

const CLUSTER_RADIUS: [f64; 2] = [22.0, 28.0];
const SALVAGE_LINKS: [u32; 2] = [4, 3];
const SHRAPNEL_RANGE: [f64; 2] = [125.0, 160.0];
const SPLINTER_SPEED: f64 = 600.0;
const SPLINTER_BLAST: f64 = 14.0;
/// How far past a blast's rim it is cold.
pub const FROST_RIM: [f64; 2] = [55.0, 90.0];

pub fn cluster(
    mut commands: Commands,
    mut run: ResMut<Run>,
    mut deeds: MessageReader<Deed>,
    mut events: MessageWriter<GameEvent>,
) {
    /// Ahead, and a third of a turn to either side.
    const TURNS: [DVec2; 3] = [DVec2::X, DVec2::new(-0.5, 0.866), DVec2::new(-0.5, -0.866)];
    for &deed in deeds.read() {
        if let Deed::Burst { at, heading, shot, on } = deed
            && let Some(radius) = run.ranked(Upgrade::Cluster, CLUSTER_RADIUS)
        {
            let distance = run.boosted(tuning::BLAST_RADIUS, Upgrade::WiderBlast) + 0.7 * radius;
            for turn in TURNS {
                let blast = Blast {
                    age: -0.2,
                    has_hit: Vec::from_iter(on),
                    ..Blast::new(radius, Some(shot))
                };
                commands.spawn(blast.at(at + heading.rotate(turn) * distance, run.new_id()));
            }
            events.write(GameEvent::Worked { at, trick: Upgrade::Cluster });
        }
    }
}

pub fn salvage(
    run: Res<Run>,
    mut deeds: MessageReader<Deed>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    for &deed in deeds.read() {
        if let Deed::Smashed { link, .. } = deed
            && run
                .ranked(Upgrade::Salvage, SALVAGE_LINKS)
                .is_some_and(|links| link.is_multiple_of(links))
        {
            events.write_batch(
                refund(&mut bunkers, 1.0)
                    .map(|at| GameEvent::Worked { at, trick: Upgrade::Salvage }),
            );
        }
    }
}

/// A chip flies off a boulder that survives a hit, and off the first of a chain, at the nearest other.
pub fn shrapnel(
    mut commands: Commands,
    clock: Res<Clock>,
    mut run: ResMut<Run>,
    mut deeds: MessageReader<Deed>,
    radii: Query<&Radius>,
    targets: Query<
        (&BodyId, Entity, &Position, &Velocity),
        (With<Boulder>, Without<Shell>, Without<Devours>, Without<Explosive>),
    >,
    mut events: MessageWriter<GameEvent>,
) {
    for &deed in deeds.read() {
        let (Deed::Chipped { victim, at, shot: Some(shot) }
        | Deed::Smashed { victim, at, shot, link: 1, .. }) = deed
        else {
            continue;
        };
        let Some(range) = run.ranked(Upgrade::Shrapnel, SHRAPNEL_RANGE) else {
            continue;
        };
        let others = targets
            .iter()
            .filter(|&(_, other, position, _)| other != victim && position.y < FIELD.y);
        let nearest = others
            .min_by_key(|&(&id, _, position, _)| (position.distance_squared(at).to_bits(), id));
        if let Some((.., position, velocity)) =
            nearest.filter(|(.., position, _)| position.distance(at) < range)
        {
            let target = position.0 + velocity.0 * position.distance(at) / SPLINTER_SPEED;
            let clearance =
                radii.get(victim).map_or(0.0, |radius| radius.0 + 2.0 * tuning::MISSILE_RADIUS);
            let from = at + (target - at).normalize_or_zero() * clearance;
            let splinter = Missile::new(Role::Splinter, from, shot, SPLINTER_BLAST);
            commands.spawn(splinter.launch(target, SPLINTER_SPEED, clock.now(), run.new_id()));
            events.write(GameEvent::Worked { at: from, trick: Upgrade::Shrapnel });
        }
    }
}

pub fn frost(
    mut commands: Commands,
    run: Res<Run>,
    blasts: Query<(&Blast, &Position, &Radius)>,
    mut boulders: Query<
        (&BodyId, Entity, &Kind, &Position, &Radius, &Drift, &mut Velocity),
        (Without<Chilled>, Without<BaitFor>),
    >,
    mut events: MessageWriter<GameEvent>,
) {
    let Some(rim) = run.ranked(Upgrade::Frost, FROST_RIM) else {
        return;
    };
    for (_, entity, &kind, &Position(at), radius, drift, mut velocity) in
        boulders.iter_mut().sort::<&BodyId>()
    {
        let is_near = |(blast, centre, reach): (&Blast, &Position, &Radius)| {
            blast.is_missiles_own()
                && blast.age > tuning::BLAST_SWELL
                && centre.distance(at) < reach.0 + rim + radius.0
        };
        if !kinds::row(kind).is_boss && blasts.iter().any(is_near) {
            velocity.0 = (velocity.0 - drift.0) * tuning::CHILL + drift.0;
            commands.entity(entity).insert(Chilled);
            events.write(GameEvent::Worked { at, trick: Upgrade::Frost });
        }
    }
}
