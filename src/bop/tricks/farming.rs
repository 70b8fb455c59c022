//! The tricks that make meals happen, and profit by them.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        boulders::Boulder,
        bunkers::{Bunker, refund},
        kinds::{self, Kind, traits::Pulls},
        levels::Level,
        messages::{Deed, GameEvent},
        run::{Phase, Run},
        tuning::{FIELD, TICK},
        upgrades::Upgrade,
        weapons::harm::{Blow, Harm},
    },
    physics::{BodyId, Mass, Position, Radius, Velocity},
};

const LURE_REACH: [f64; 2] = [190.0, 260.0];
const LURE_PACE: f64 = 150.0;
const LURE_SECONDS: f64 = 2.5;
const INDIGESTION_PARTS: u32 = 3;
const INDIGESTION_REACH: [f64; 2] = [100.0, 125.0];
/// Its radius and its pace.
const PET: [(f64, f64); 2] = [(26.0, 220.0), (31.0, 300.0)];
/// It bounces between these heights, and is back so many seconds after it is eaten.
const PET_HEIGHTS: [f64; 2] = [230.0, 640.0];
const PET_ABSENCE: f64 = 6.0;
/// How many missiles each meal in a fat boulder returns.
const GREED_REFUND: [f64; 2] = [0.75, 1.0];

/// A place that pulls, for so many more seconds.
#[derive(Component)]
pub struct Lure(pub f64);

#[derive(Component)]
pub struct Pet;

pub fn lure(
    mut commands: Commands,
    run: Res<Run>,
    mut deeds: MessageReader<Deed>,
    mut lures: Query<(Entity, &mut Lure)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (entity, mut lure) in &mut lures {
        lure.0 -= TICK;
        if lure.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
    for &deed in deeds.read() {
        if let Deed::Missed { at, .. } = deed
            && let Some(reach) = run.ranked(Upgrade::Lure, LURE_REACH)
        {
            commands.spawn((Lure(LURE_SECONDS), Pulls { reach, pace: LURE_PACE }, Position(at)));
            events.write(GameEvent::Worked { at, trick: Upgrade::Lure });
        }
    }
}

pub fn indigestion(mut harm: Harm, boulders: Query<(&BodyId, Entity, &Boulder, &Kind, &Position)>) {
    harm.begin();
    let Some(reach) = harm.run.ranked(Upgrade::Indigestion, INDIGESTION_REACH) else {
        return;
    };
    for (_, victim, boulder, &kind, &Position(at)) in boulders.iter().sort::<&BodyId>() {
        if boulder.parts >= INDIGESTION_PARTS && !kinds::row(kind).is_boss && at.y < FIELD.y {
            let shot = Some(harm.level.free_shot());
            harm.smash(Blow { victim, at, shot, chips: 0, bonus: 1 }, Some(reach));
            harm.events.write(GameEvent::Worked { at, trick: Upgrade::Indigestion });
        }
    }
}

pub fn keep_pet(
    mut commands: Commands,
    mut run: ResMut<Run>,
    mut level: ResMut<Level>,
    pet: Option<Single<(&Position, &mut Velocity), With<Pet>>>,
) {
    let Some((radius, pace)) =
        run.ranked(Upgrade::Pet, PET).filter(|_| run.phase == Phase::Fighting)
    else {
        return;
    };
    if let Some((position, mut velocity)) = pet.map(Single::into_inner) {
        let way = if velocity.y > 0.0 {
            PET_HEIGHTS[1] - position.y
        } else {
            PET_HEIGHTS[0] - position.y
        };
        velocity.y = velocity.y.copysign(way);
        level.pet_due = level.time + PET_ABSENCE;
    } else if level.time >= level.pet_due {
        let motion =
            (Position(DVec2::new(-radius, PET_HEIGHTS[0])), Velocity(DVec2::new(0.9, 0.44) * pace));
        commands.spawn((
            Pet,
            Kind::Pet,
            run.new_id(),
            motion,
            Radius(radius),
            Mass(radius * radius),
        ));
    }
}

pub fn reward_pet(
    mut run: ResMut<Run>,
    mut deeds: MessageReader<Deed>,
    mut events: MessageWriter<GameEvent>,
) {
    for &deed in deeds.read() {
        if let Deed::Ate { kinds: [Kind::Pet, prey], at, .. } = deed {
            run.figures.score += kinds::row(prey).points * run.multiplier();
            events.write(GameEvent::Worked { at, trick: Upgrade::Pet });
        }
    }
}

/// The extra boulders are the level's to send.
pub fn greed(
    mut run: ResMut<Run>,
    mut deeds: MessageReader<Deed>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    for &deed in deeds.read() {
        if let Deed::Smashed { at, parts: parts @ 2.., points, .. } = deed
            && let Some(share) = run.ranked(Upgrade::Greed, GREED_REFUND)
        {
            run.figures.score += points;
            refund(&mut bunkers, share * f64::from(parts.min(5) - 1));
            events.write(GameEvent::Worked { at, trick: Upgrade::Greed });
        }
    }
}
