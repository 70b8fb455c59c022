//! What a bot sees: only what is on screen, as it is now. It expects all of it to go on in a straight line.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use crate::{
    bop::{
        Kind,
        boulders::{
            self, Boulder,
            bosses::maw::Devours,
            hits_to_destroy,
            kinds::{
                bomb::Explosive, geode::Shell, lob::Arcs, snowball::Windblown, splitter::Splits,
            },
            laws::encounter,
            rows::Entry,
            steering::Homes,
        },
        bunkers::Bunker,
        field::Field,
        tuning,
    },
    geometry::{Leg, first_contact},
    physics::{BodyId, Encounter, Mass, Position, Radius, Velocity},
};

/// How soon it reckons that something which is not yet falling will land.
const RISING_SECONDS: f64 = 6.0;

/// A boulder on screen, and what its looks and its hint tell a player.
pub(crate) struct Seen {
    pub id: BodyId,
    pub kind: Kind,
    pub position: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
    pub hits_to_go: usize,
    pub seconds_to_land: f64,
    pub threatens: bool,
    pub has_shell: bool,
    pub devours: bool,
    /// How wide it will burst, if it is explosive.
    pub reach: Option<f64>,
}

#[derive(SystemParam)]
pub(crate) struct Sight<'w, 's> {
    pub field: Res<'w, Field>,
    pub bunkers: Query<'w, 's, &'static Bunker>,
    boulders: Query<
        'w,
        's,
        (
            &'static BodyId,
            (&'static Kind, &'static Position, &'static Velocity, &'static Radius, &'static Mass),
            (Has<Shell>, Has<Devours>, Option<&'static Explosive>),
            Option<AnyOf<(&'static Splits, &'static Arcs, &'static Homes, &'static Windblown)>>,
        ),
        With<Boulder>,
    >,
}

impl Sight<'_, '_> {
    /// In order of id.
    pub fn look(&self) -> Vec<Seen> {
        let mut all = Vec::new();
        for (&id, body, (has_shell, devours, explosive), changes_course) in
            self.boulders.iter().sort::<&BodyId>()
        {
            let (&kind, &Position(position), &Velocity(velocity), &Radius(radius), mass) = body;
            if !self.field.contains(position) {
                continue;
            }
            let is_falling = velocity.y < 0.0;
            let seconds_to_land = if is_falling {
                (position.y - self.field.bunker(0).y) / -velocity.y
            } else {
                RISING_SECONDS
            };
            let landing = position.x + velocity.x * seconds_to_land.max(0.0);
            // A slanting boulder clips a bunker well before the point where it would land.
            let margin =
                tuning::TARGET_SENSITIVITY * (1.0 + (velocity.x / velocity.y).abs()) + radius;
            let is_aimed =
                |bunker: &Bunker| bunker.stands() && (bunker.centre.x - landing).abs() < margin;
            let row = boulders::row(kind);
            let is_unsure =
                changes_course.is_some() || row.is_boss || row.entry == Entry::Rebounding;
            all.push(Seen {
                id,
                kind,
                position,
                velocity,
                radius,
                hits_to_go: hits_to_destroy(kind, mass),
                seconds_to_land,
                threatens: is_unsure || !is_falling || self.bunkers.iter().any(is_aimed),
                has_shell,
                devours,
                reach: explosive.map(|explosive| explosive.reach),
            });
        }
        all
    }
}

impl Seen {
    pub fn after(&self, seconds: f64) -> DVec2 {
        self.position + self.velocity * seconds
    }

    /// In how many seconds one of the two will eat the other, if that is in the air.
    pub fn meets(&self, other: &Self, field: &Field) -> Option<f64> {
        let [ours, theirs] = [self, other].map(|seen| Leg {
            origin: seen.position,
            velocity: seen.velocity,
            start: 0.0,
            end: f64::INFINITY,
        });
        let can_eat = self.id != other.id && encounter(self.kind, other.kind) == Encounter::Meal;
        let seconds =
            first_contact(&ours, &theirs, self.radius + other.radius).filter(|_| can_eat)?;
        (self.after(seconds).y > field.y(tuning::LOWEST_MEAL)).then_some(seconds)
    }

    /// Whether it lies across the line from one point to another.
    pub fn blocks(&self, from: DVec2, to: DVec2) -> bool {
        let along =
            ((self.position - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        from.lerp(to, along).distance(self.position) < self.radius
    }
}
