//! What a bot sees: only what is on screen, as it is now. It expects all of it to go on in a straight line.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use super::hands::Pointer;
use crate::{
    bop::{
        Kind,
        boulders::{
            Boulder, Threat,
            bosses::brood::Broods,
            fight::Fight,
            forecast::{Meetings, straight_on},
            kinds::{bomb::Explosive, geode::Shell},
            laws::encounter,
            row,
            steering::SteeredByBoss,
        },
        bunkers::{Bunker, Condition, conditions, nearest_armed},
        field::Field,
        ids::ById,
        run::{Run, arsenal::Arsenal},
    },
    geometry::first_contact,
    physics::{BodyId, Encounter, Mass, Position, Radius, Velocity},
};

/// A boulder on screen, and what its looks and its hint tell a player.
pub(super) struct Seen {
    pub id: BodyId,
    pub entity: Entity,
    pub kind: Kind,
    pub position: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
    pub hits_to_go: u32,
    pub threat: Threat,
    pub is_fat: bool,
    pub has_shell: bool,
    /// Whether it is a boss, or is seen to be steered by one.
    pub is_steered_by_boss: bool,
    /// How wide it will burst, if it is explosive.
    pub reach: Option<f64>,
}

/// A shot that is decided on now.
#[derive(Clone, Copy)]
pub(super) struct Interception {
    pub from: DVec2,
    pub at: DVec2,
    /// The seconds until it bursts, the hand's own time included.
    pub seconds: f64,
}

#[derive(SystemParam)]
pub(crate) struct Sight<'w, 's> {
    pub field: Res<'w, Field>,
    pub run: Res<'w, Run>,
    pub arsenal: Res<'w, Arsenal>,
    pub meetings: Res<'w, Meetings>,
    pub fight: Option<Res<'w, Fight>>,
    pub brood: Option<Single<'w, 's, &'static Broods>>,
    bunkers: Query<'w, 's, &'static Bunker>,
    boulders: Query<
        'w,
        's,
        (
            &'static BodyId,
            (Entity, &'static Kind, &'static Boulder, &'static Threat),
            (&'static Position, &'static Velocity, &'static Radius, &'static Mass),
            (Has<Shell>, Has<SteeredByBoss>, Option<&'static Explosive>),
        ),
    >,
}

impl Sight<'_, '_> {
    /// In order of id. Of a gravel storm it sees the veined pebbles, and one that stands for all the rest.
    pub(super) fn look(&self) -> Vec<Seen> {
        let (mut all, heart) = (Vec::new(), self.heart_of_storm());
        for (
            &id,
            (entity, &kind, boulder, &threat),
            body,
            (has_shell, is_steered_by_boss, explosive),
        ) in self.boulders.iter().by_id()
        {
            let (&Position(position), &Velocity(velocity), &Radius(radius), mass) = body;
            let stands_out = kind != Kind::Pebble || threat.is_real || Some(id) == heart;
            if stands_out && self.field.contains(position) {
                all.push(Seen {
                    id,
                    entity,
                    kind,
                    position,
                    velocity,
                    radius,
                    hits_to_go: match &self.fight {
                        Some(fight) if row(kind).is_boss() => fight.health,
                        _ => boulder.hits_to_destroy(mass.0),
                    },
                    threat,
                    is_fat: boulder.is_fat(),
                    has_shell,
                    is_steered_by_boss,
                    reach: explosive.map(|explosive| explosive.reach),
                });
            }
        }
        all
    }

    /// The pebble nearest the middle of the sky, while the gravel is thick enough for a chain.
    fn heart_of_storm(&self) -> Option<BodyId> {
        const THICK: usize = 100;
        let pebbles = self.boulders.iter().filter(|(_, (_, kind, ..), ..)| **kind == Kind::Pebble);
        let distances = pebbles.map(|(&id, _, (position, ..), _)| {
            (position.distance_squared(self.field.centre()).to_bits(), id)
        });
        let distances = Vec::from_iter(distances);
        distances.iter().min().filter(|_| distances.len() >= THICK).map(|&(_, id)| id)
    }

    pub(super) fn conditions(&self) -> [Condition; 3] {
        conditions(self.bunkers)
    }

    pub(super) fn missiles(&self) -> u32 {
        self.bunkers.iter().map(|bunker| bunker.ammunition).sum()
    }

    /// Where a shot ends, which with some batteries is not where it was aimed.
    pub(super) fn end_of(&self, shot: Interception) -> DVec2 {
        (self.run.loadout.battery.row().shot_ends_at)(&self.run, &self.field, shot.from, shot.at)
    }

    /// Where to fire at something that is here and moves so. None with no missile to fire.
    pub(super) fn intercept(
        &self,
        position: DVec2,
        velocity: DVec2,
        pointer: &Pointer,
    ) -> Option<Interception> {
        let mut shot = Interception { from: DVec2::ZERO, at: position, seconds: 0.0 };
        for _ in 0..3 {
            shot.from = nearest_armed(self.bunkers, shot.at)?.turret();
            shot.seconds = pointer.seconds_to(shot.at)
                + shot.from.distance(shot.at) / self.arsenal.missile_speed;
            shot.at = position + velocity * pointer.hand.lead * shot.seconds;
        }
        Some(shot)
    }
}

impl Seen {
    pub fn after(&self, seconds: f64) -> DVec2 {
        self.position + self.velocity * seconds
    }

    /// In how many seconds one of the two will eat the other.
    pub fn meets(&self, other: &Self) -> Option<f64> {
        let [ours, theirs] = [self, other].map(|seen| straight_on(seen.position, seen.velocity));
        let can_eat = self.id != other.id && encounter(self.kind, other.kind) == Encounter::Meal;
        first_contact(&ours, &theirs, self.radius + other.radius).filter(|_| can_eat)
    }

    /// Whether it lies across a missile's way.
    pub fn blocks(&self, shot: Interception) -> bool {
        shot.passes(self.position, self.radius + 8.0)
    }
}

impl Interception {
    /// Whether its path comes within `reach` of a point.
    pub fn passes(self, point: DVec2, reach: f64) -> bool {
        let Self { from, at: to, .. } = self;
        let along = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        from.lerp(to, along).distance(point) < reach
    }
}
