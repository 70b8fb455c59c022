//! Boulders: what they are worth, and how they fatten, split and land.

use bevy::{math::DVec2, prelude::*};

use super::{encounter, messages::Happening, run::Run, tuning};
use crate::{
    geometry::{Leg, first_contact},
    physics::{
        BodyId, Clock, Crowd, Encounter, Kind, Mass, Meal, Path, Position, Radius, Velocity,
    },
};

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Boulder {
    /// How many boulders' worth of rock went into it, itself included.
    pub parts: u32,
    /// What the others that went into it were worth.
    eaten_points: u64,
}

impl Boulder {
    /// Its points, before the chain and the level multiply them.
    pub fn worth(self, kind: Kind) -> u64 {
        // A glutton is meant to be starved, so feeding it earns no bonus.
        let bonus = if kind == Kind::Glutton { 1 } else { tuning::fat_bonus(self.parts) };
        (tuning::traits(kind).points + self.eaten_points) * bonus
    }
}

pub(crate) fn hits_to_destroy(mass: &Mass) -> usize {
    ((mass.0 - tuning::CRUMB) / tuning::CHIP).max(0.0) as usize + 1
}

/// A boulder as it sets out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Throw {
    pub kind: Kind,
    pub from: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
}

impl Throw {
    pub(super) fn bundle(self, id: BodyId) -> impl Bundle {
        let size = (Radius(self.radius), Mass(self.radius * self.radius));
        (
            Boulder { parts: 1, eaten_points: 0 },
            id,
            self.kind,
            Position(self.from),
            Velocity(self.velocity),
            size,
        )
    }
}

/// The velocity that leads from `from` to `to` while falling at `fall`.
pub(super) fn falling_towards(from: DVec2, to: DVec2, fall: f64) -> DVec2 {
    (to - from) * (fall / (from.y - to.y))
}

/// When one of two boulders will eat the other, if nothing gets in their way and it is in the air.
pub(crate) fn coming_meal(a: (&Path, &Radius, &Kind), b: (&Path, &Radius, &Kind)) -> Option<f64> {
    let legs: [&Leg; 2] = [&a.0.0, &b.0.0];
    let time = first_contact(legs[0], legs[1], a.1.0 + b.1.0)
        .filter(|_| encounter(*a.2, *b.2) == Encounter::Meal)?;
    (legs[0].at(time).y > tuning::SPLIT_HEIGHT / 2.0).then_some(time)
}

/// A shard until this game time, and a plain boulder after it.
#[derive(Component)]
pub(super) struct Parting(f64);

pub(super) fn fatten(
    mut meals: MessageReader<Meal>,
    crowd: Res<Crowd>,
    mut boulders: Query<(&BodyId, &mut Boulder)>,
    mut happenings: MessageWriter<Happening>,
) {
    // What one blast can destroy is one part.
    let part = tuning::CHIP + tuning::CRUMB;
    for meal in meals.read() {
        if let Some((_, mut eater)) = boulders.iter_mut().find(|(id, _)| **id == meal.eater)
            && let Some(eaten) = crowd.members.iter().find(|member| member.id == meal.eaten)
        {
            let parts = (meal.eaten_mass / part).ceil() as u32;
            eater.parts += parts;
            eater.eaten_points += tuning::traits(eaten.kind).points
                + u64::from(parts - 1) * tuning::traits(Kind::Plain).points;
        }
        happenings.write(Happening::Swallowed { at: meal.at });
    }
}

pub(super) fn land(
    mut commands: Commands,
    boulders: Query<(&BodyId, Entity, &Position, &Radius), With<Boulder>>,
    mut happenings: MessageWriter<Happening>,
) {
    for (_, entity, position, &Radius(radius)) in boulders.iter().sort::<&BodyId>() {
        if position.y - radius <= tuning::GROUND {
            commands.entity(entity).despawn();
            happenings.write(Happening::Landed { at: position.with_y(tuning::GROUND), radius });
        }
    }
}

/// A splitter breaks into a piece for each bunker.
pub(super) fn split(
    mut commands: Commands,
    clock: Res<Clock>,
    mut run: ResMut<Run>,
    boulders: Query<(&BodyId, Entity, &Kind, &Position, &Velocity, &Radius)>,
    mut happenings: MessageWriter<Happening>,
) {
    for (_, entity, &kind, &Position(from), velocity, radius) in boulders.iter().sort::<&BodyId>() {
        if kind != Kind::Splitter || from.y > tuning::SPLIT_HEIGHT {
            continue;
        }
        let radius = (radius.0 / 3.0_f64.sqrt()).max(tuning::traits(Kind::Shard).radius.start);
        for bunker in tuning::BUNKERS {
            let piece = Throw {
                kind: Kind::Shard,
                from,
                velocity: falling_towards(from, bunker, -velocity.y),
                radius,
            };
            commands.spawn((piece.bundle(run.new_id()), Parting(clock.end + tuning::PARTING_TIME)));
        }
        commands.entity(entity).despawn();
        happenings.write(Happening::Split { at: from });
    }
}

pub(super) fn settle_shards(
    mut commands: Commands,
    clock: Res<Clock>,
    mut shards: Query<(Entity, &Parting, &mut Kind, &mut Path)>,
) {
    for (entity, parting, mut kind, mut path) in &mut shards {
        if parting.0 <= clock.end {
            *kind = Kind::Plain;
            // On their old legs the pieces would still be touching where they began.
            path.restart();
            commands.entity(entity).remove::<Parting>();
        }
    }
}
