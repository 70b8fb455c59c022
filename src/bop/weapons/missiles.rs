//! Missiles, from the player's intent to the burst.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use crate::{
    bop::{
        Kind,
        blasts::Blast,
        boulders::Boulder,
        bunkers::{Bunker, nearest_armed},
        field::Field,
        ids::{ById, Ids},
        messages::{GameEvent, Intents, Shot, TickEvent},
        run::{Phase, Run, arsenal::Arsenal, chains::Chains},
        tuning,
    },
    physics::{BodyId, Clock, Position, Radius, SpatialQuery, Velocity},
};

#[derive(Component, Clone, Debug)]
pub(crate) struct Missile {
    pub role: Role,
    pub from: DVec2,
    pub target: DVec2,
    /// The game time at which it reaches its target.
    pub(crate) arrival: f64,
    pub(crate) shot: Shot,
    /// The radius of its blast.
    pub(crate) reach: f64,
    /// What Bullseye multiplies a direct hit by.
    pub force: u32,
    /// How many hits its blast counts as.
    pub blast_force: u32,
    /// How many more boulders it can fly on through.
    pub pierces: u32,
    /// Those that it has flown into, each of which it hits once.
    pub(crate) has_pierced: Vec<Entity>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Fired,
    /// The railgun's, which flies through everything and on past its target.
    Slug,
    /// It waits at its target.
    Mine,
    /// A lesser one, such as a chip off a boulder.
    Splinter,
}

impl Missile {
    pub(crate) fn new(role: Role, from: DVec2, shot: Shot, reach: f64) -> Self {
        Self {
            role,
            from,
            target: from,
            arrival: 0.0,
            shot,
            reach,
            force: 1,
            blast_force: 1,
            pierces: 0,
            has_pierced: Vec::new(),
        }
    }

    pub(crate) fn launch(mut self, target: DVec2, speed: f64, now: f64, id: BodyId) -> impl Bundle {
        (self.target, self.arrival) = (target, now + self.from.distance(target) / speed);
        let motion =
            (Position(self.from), Velocity((target - self.from).normalize_or(DVec2::Y) * speed));
        (self, id, Kind::Missile, motion, Radius(tuning::MISSILE_RADIUS))
    }

    /// Gives it a new target, `distance` further on.
    pub(crate) fn fly_on(&mut self, from: DVec2, velocity: DVec2, distance: f64, now: f64) {
        let seconds = distance / velocity.length();
        (self.target, self.arrival) = (from + velocity * seconds, now + seconds);
    }

    /// Whether it is on its way from a bunker.
    pub(crate) fn is_aimed(&self) -> bool {
        matches!(self.role, Role::Fired | Role::Slug)
    }

    pub(crate) fn blast(&self) -> Blast {
        Blast {
            chips: self.blast_force,
            is_missiles_own: self.role != Role::Splinter,
            ..Blast::new(self.reach, Some(self.shot))
        }
    }

    /// What tricks can build on as it bursts. A splinter's burst gives none, or they would never end.
    pub(crate) fn burst(&self, at: DVec2, on: Option<Entity>) -> Option<TickEvent> {
        let heading = (self.target - self.from).normalize_or(DVec2::Y);
        (self.role != Role::Splinter).then_some(TickEvent::Burst {
            at,
            heading,
            shot: self.shot,
            on,
        })
    }
}

pub(crate) fn fire(
    mut commands: Commands,
    field: Res<Field>,
    clock: Res<Clock>,
    mut intents: ResMut<Intents>,
    (mut run, mut ids, arsenal): (ResMut<Run>, ResMut<Ids>, Res<Arsenal>),
    mut chains: ResMut<Chains>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
    mut tick_events: MessageWriter<TickEvent>,
) {
    let is_fighting = run.phase == Phase::Fighting;
    for target in intents.shots.drain(..).filter(|target| is_fighting && target.is_finite()) {
        let target = field.clamp_to_sky(target);
        let Some(mut bunker) = nearest_armed(&mut bunkers, target) else {
            events.write(GameEvent::OutOfAmmunition { target });
            continue;
        };
        bunker.ammunition -= 1;
        run.figures.shots += 1;
        let from = bunker.turret();
        let Arsenal { missile_speed: speed, blast_radius, blast_force, pierces, force, .. } =
            *arsenal;
        let size = 1 + u32::from(arsenal.is_wide(run.figures.shots));
        let blast_radius = blast_radius * f64::from(size);
        let missile = Missile {
            pierces,
            force,
            blast_force: blast_force * size,
            ..Missile::new(Role::Fired, from, chains.new_shot(), blast_radius)
        };
        let missile = commands.spawn(missile.launch(target, speed, clock.now(), ids.issue())).id();
        tick_events.write(TickEvent::Fired { missile, number: run.figures.shots });
        events.write(GameEvent::Fired { from, target });
    }
}

pub(crate) fn find_misses(
    (clock, arsenal): (Res<Clock>, Res<Arsenal>),
    missiles: Query<(&BodyId, Entity, &Missile)>,
    space: SpatialQuery<Kind>,
    boulders: Query<(), With<Boulder>>,
    mut tick_events: MessageWriter<TickEvent>,
) {
    for (_, entity, missile @ &Missile { arrival, target, reach, .. }) in missiles.iter().by_id() {
        let reach = reach.max(arsenal.hold_reach);
        let is_clear =
            || space.in_circle(target, reach, |body| boulders.contains(body.entity)).is_empty();
        if missile.is_aimed() && arrival <= clock.now() && is_clear() {
            tick_events.write(TickEvent::Missed { missile: entity, at: target });
        }
    }
}

pub(crate) fn burst_on_arrival(
    mut commands: Commands,
    clock: Res<Clock>,
    mut ids: ResMut<Ids>,
    missiles: Query<(&BodyId, Entity, &Missile)>,
    mut events: MessageWriter<GameEvent>,
    mut tick_events: MessageWriter<TickEvent>,
) {
    for (_, entity, missile) in
        missiles.iter().by_id().filter(|(.., missile)| missile.arrival <= clock.now())
    {
        commands.entity(entity).despawn();
        commands.spawn(missile.blast().at(missile.target, ids.issue()));
        events.write(GameEvent::Burst { at: missile.target });
        tick_events.write_batch(missile.burst(missile.target, None));
    }
}

/// A sort of lesser missile that a trick or a battery throws.
pub(crate) struct Splinter {
    pub speed: f64,
    /// The radius of its blast, and how many hits that counts as.
    pub reach: f64,
    pub force: u32,
}

/// Throws splinters, which count for the shot that led to them.
#[derive(SystemParam)]
pub(crate) struct Splinters<'w, 's> {
    commands: Commands<'w, 's>,
    clock: Res<'w, Clock>,
    ids: ResMut<'w, Ids>,
}

impl Splinters<'_, '_> {
    pub fn throw(
        &mut self,
        sort: &Splinter,
        shot: Shot,
        from: DVec2,
        target: DVec2,
    ) -> EntityCommands<'_> {
        let missile = Missile {
            blast_force: sort.force,
            ..Missile::new(Role::Splinter, from, shot, sort.reach)
        };
        self.commands.spawn(missile.launch(target, sort.speed, self.clock.now(), self.ids.issue()))
    }
}
