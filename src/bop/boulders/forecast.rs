//! What will happen if the player holds their fire: who will meet, and what will come down on a bunker.
//!
//! It takes every boulder to go on in a straight line. The screen shows it, and the bots see no more.
//! Gravel is left out: nobody could follow so many.

use bevy::{math::DVec2, prelude::*};

use super::{
    Boulder, Threat,
    fattening::{haste, quake_reach},
    kinds::{pebble::Swirls, splitter::Splits},
    laws::encounter,
    row,
    steering::{Drift, SeeksBunker, SteeredByBoss},
};
use crate::{
    bop::{Kind, bunkers::Bunker, field::Field, ids::ById, run::Run, tuning},
    geometry::{Leg, first_contact},
    physics::{BodyId, Encounter, Mass, Position, Radius, Velocity},
};

/// How many seconds ahead a meeting is foreseen.
pub(crate) const HORIZON: f64 = 4.5;
/// How soon something that is not yet falling is taken to land.
const RISING_SECONDS: f64 = 6.0;

/// The groups that are closing up, soonest first.
#[derive(Resource, Default)]
pub(crate) struct Meetings(pub Vec<Meeting>);

/// Boulders that will become one.
#[derive(Clone, Debug)]
pub(crate) struct Meeting {
    /// The first is the one that will have eaten the rest.
    pub members: Vec<Entity>,
    /// The seconds until the first of their meals.
    pub seconds: f64,
    /// Where the last of their meals will be.
    pub at: DVec2,
    /// The boulder that they will make.
    pub result: Outcome,
    /// How many veins their meals will add. With none, it is an accident and no bet.
    pub new_veins: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    pub kind: Kind,
    pub boulder: Boulder,
    pub mass: f64,
    pub velocity: DVec2,
}

impl Outcome {
    pub fn hits(&self) -> u32 {
        self.boulder.hits_to_destroy(self.mass)
    }
}

impl Meeting {
    pub fn is_bet(&self) -> bool {
        self.new_veins > 0
    }
}

impl Meetings {
    pub fn of(&self, boulder: Entity) -> Option<&Meeting> {
        self.0.iter().find(|meeting| meeting.members.contains(&boulder))
    }
}

/// A path that goes straight on for ever, from now.
pub(crate) fn straight_on(origin: DVec2, velocity: DVec2) -> Leg {
    Leg { origin, velocity, start: 0.0, end: f64::INFINITY }
}

/// It runs after [`foresee_threats`], and adds to them.
pub(crate) fn foresee_meetings(
    (field, mut run): (Res<Field>, ResMut<Run>),
    mut boulders: Query<
        (&BodyId, Entity, (&Kind, &mut Boulder, &Mass), (&Position, &Velocity, &Radius)),
        (Without<SteeredByBoss>, Without<Swirls>),
    >,
    splitters: Query<&Splits>,
    mut threats: Query<&mut Threat>,
    mut meetings: ResMut<Meetings>,
) {
    let mut bodies = Vec::new();
    for (_, entity, (&kind, &boulder, mass), (position, velocity, radius)) in
        boulders.iter().by_id()
    {
        let alone = Outcome { kind, boulder, mass: mass.0, velocity: velocity.0 };
        bodies.push((entity, straight_on(position.0, velocity.0), radius.0, alone));
    }
    let mut meals = Vec::new();
    for (b, (second, theirs, their_radius, other)) in bodies.iter().enumerate() {
        for (a, (first, ours, radius, one)) in bodies[..b].iter().enumerate() {
            if let Some(seconds) = first_contact(ours, theirs, radius + their_radius)
                && seconds < HORIZON
                && encounter(one.kind, other.kind) == Encounter::Meal
                && let height = ours.at(seconds).y
                && height > field.ground
                && splitters
                    .iter_many([first, second])
                    .all(|splits| height > field.y(splits.height))
            {
                // Wherever the two would have landed, what they make will quake.
                let mut both = threats.iter_many_mut([first, second]);
                while let Some(mut threat) = both.fetch_next() {
                    threat.is_real = true;
                }
                meals.extend((height > field.y(tuning::LOWEST_MEAL)).then_some((seconds, a, b)));
            }
        }
    }
    meals.sort_by(|a, b| a.0.total_cmp(&b.0));

    for (body, (entity, .., alone)) in bodies.iter_mut().enumerate() {
        let last_meal = meals.iter().rfind(|&&(_, a, b)| a == body || b == body);
        let veins = &mut alone.boulder.veins;
        // A challenge is not played for ore.
        veins.is_in_bet = !run.is_challenge
            && last_meal.is_some_and(|meal| veins.is_in_bet || meal.0 >= tuning::NOTICE);
        if let Ok((_, _, (_, mut boulder, _), _)) = boulders.get_mut(*entity) {
            boulder.veins = *veins;
        }
    }

    let earlier = std::mem::take(&mut *meetings);
    for (seconds, a, b) in meals {
        // What a body will be part of by then, unless it will have been eaten.
        let group = |body: usize| {
            let (entity, leg, _, result) = bodies[body];
            let alone = || Meeting {
                members: vec![entity],
                seconds,
                at: leg.at(seconds),
                result,
                new_veins: 0,
            };
            let group = meetings.of(entity).cloned().unwrap_or_else(alone);
            (group.members[0] == entity).then(|| Meeting { at: leg.at(seconds), ..group })
        };
        if let (Some(a), Some(b)) = (group(a), group(b)) {
            let merged = if a.result.mass >= b.result.mass { merge(a, b) } else { merge(b, a) };
            meetings.0.retain(|meeting| !merged.members.contains(&meeting.members[0]));
            meetings.0.push(merged);
        }
    }
    meetings.0.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let was_in_bet = |&member: &Entity| earlier.of(member).is_some_and(Meeting::is_bet);
    let new_bets = meetings.0.iter().filter(|it| it.is_bet() && !it.members.iter().any(was_in_bet));
    run.figures.bets += new_bets.count() as u32;
}

fn merge(eater: Meeting, eaten: Meeting) -> Meeting {
    let Outcome { kind, boulder: before, mass, velocity } = eater.result;
    let cap = row(kind).max_mass;
    let mass = (mass + tuning::ABSORB * eaten.result.mass).min(cap.max(mass));
    let theirs = eaten.result.boulder.veins;
    let veins = before.veins.after_eating(theirs);
    let boulder =
        Boulder { veins, ..before.after_eating(eaten.result.kind, eaten.result.mass, mass) };
    Meeting {
        members: [eater.members, eaten.members].concat(),
        seconds: eater.seconds.min(eaten.seconds),
        new_veins: eater.new_veins + eaten.new_veins + veins.ore - before.veins.ore - theirs.ore,
        at: eater.at.midpoint(eaten.at),
        result: Outcome {
            kind,
            boulder,
            mass,
            velocity: velocity * haste(boulder.parts) / haste(before.parts),
        },
    }
}

pub(crate) fn foresee_threats(
    (field, run): (Res<Field>, Res<Run>),
    bunkers: Query<&Bunker>,
    mut boulders: Query<
        (&Kind, &Boulder, &Position, &Velocity, &Radius, (Has<SeeksBunker>, &Drift), &mut Threat),
        Without<Swirls>,
    >,
) {
    for (&kind, boulder, position, velocity, radius, (homes, drift), mut threat) in &mut boulders {
        if velocity.y >= 0.0 {
            *threat = Threat { is_real: true, seconds: RISING_SECONDS };
            continue;
        }
        let seconds = ((position.y - field.bunker(0).y) / -velocity.y).max(0.0);
        let landing = position.x + velocity.x * seconds;
        // A slanting boulder clips a bunker well before the point where it would land.
        let slant = (velocity.x / velocity.y).abs();
        let strike_reach = (tuning::TARGET_SENSITIVITY + radius.0) * (1.0 + slant);
        let reach = quake_reach(&field, &run, boulder.parts).unwrap_or(0.0) + strike_reach;
        let is_near =
            |bunker: &Bunker| bunker.stands() && (bunker.centre.x - landing).abs() < reach;
        *threat = Threat {
            is_real: homes
                || drift.0 != DVec2::ZERO
                || row(kind).changes_course
                || bunkers.iter().any(is_near),
            seconds,
        };
    }
}
