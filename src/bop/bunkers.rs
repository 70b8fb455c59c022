//! The three bunkers and their ammunition.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Kind,
    field::Field,
    run::{
        Run,
        arsenal::Arsenal,
        loss::{FightSoFar, Loss, Magazine},
        skies::{Sky, has_boss},
    },
    tuning,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Condition {
    Standing,
    Shielded,
    Rubble,
}

#[derive(Component, Clone, Debug)]
pub(crate) struct Bunker {
    /// Its number, from the left.
    pub site: usize,
    pub centre: DVec2,
    pub condition: Condition,
    pub ammunition: u32,
    /// How much of the next missile is loaded, from 0 to 1.
    pub loading: f64,
    /// Whether a quake has emptied it, and it has loaded nothing since.
    pub is_shaken: bool,
}

impl Bunker {
    pub fn turret(&self) -> DVec2 {
        self.centre + tuning::TURRET
    }

    pub fn stands(&self) -> bool {
        self.condition != Condition::Rubble
    }

    /// It is destroyed by a boulder of this kind, and of so many parts.
    pub(super) fn fall(&mut self, kind: Kind, parts: u32, fight: FightSoFar) -> Loss {
        let magazine = match self.ammunition {
            0 if self.is_shaken => Magazine::EmptiedByQuake,
            0 => Magazine::FiredOff,
            missiles => Magazine::Holding(missiles),
        };
        (self.condition, self.ammunition) = (Condition::Rubble, 0);
        Loss { site: self.site, kind, parts, magazine, fight }
    }
}

/// The bunker that a shot at `target` would leave from: the nearest one with ammunition.
pub(crate) fn nearest_armed<B: std::ops::Deref<Target = Bunker>>(
    bunkers: impl IntoIterator<Item = B>,
    target: DVec2,
) -> Option<B> {
    let armed = bunkers.into_iter().filter(|bunker| bunker.stands() && bunker.ammunition > 0);
    armed.min_by_key(|bunker| (bunker.centre.distance_squared(target).to_bits(), bunker.site))
}

/// Spawns the three, from the left, each in its condition and with so many missiles.
pub(super) fn spawn_all(world: &mut World, bunkers: [(Condition, u32); 3]) {
    let field = *world.resource::<Field>();
    world.spawn_batch(bunkers.into_iter().enumerate().map(|(site, (condition, ammunition))| {
        let centre = field.bunker(site);
        (
            Name::new("Bunker"),
            Bunker { site, centre, condition, ammunition, loading: 0.0, is_shaken: false },
        )
    }));
}

pub(super) fn despawn_all(world: &mut World) {
    let mut bunkers = world.query_filtered::<Entity, With<Bunker>>();
    for bunker in bunkers.iter(world).collect::<Vec<_>>() {
        world.despawn(bunker);
    }
}

/// From the left.
pub(crate) fn conditions<'a>(bunkers: impl IntoIterator<Item = &'a Bunker>) -> [Condition; 3] {
    let mut conditions = [Condition::Rubble; 3];
    bunkers.into_iter().for_each(|bunker| conditions[bunker.site] = bunker.condition);
    conditions
}

/// Loads some `missiles` more into the standing bunker that has fewest. Returns where that is.
pub(super) fn refund(bunkers: &mut Query<&mut Bunker>, missiles: f64) -> Option<DVec2> {
    let standing = bunkers.iter_mut().filter(|bunker| bunker.stands());
    let mut emptiest = standing.min_by_key(|bunker| (bunker.ammunition, bunker.site))?;
    emptiest.loading += missiles;
    Some(emptiest.centre)
}

pub(super) fn reload(run: Res<Run>, arsenal: Res<Arsenal>, mut bunkers: Query<&mut Bunker>) {
    let standing = bunkers.iter().filter(|bunker| bunker.stands()).count() as f64;
    let lost = bunkers.iter().len() as f64 - standing;
    let share = 1.0 + tuning::INHERITED_RELOAD * lost / standing;
    let light =
        if Sky::of(run.figures.level) == Sky::Eclipse { tuning::ECLIPSE_RELOAD } else { 1.0 };
    let is_crowded = run.figures.level > tuning::LEVELS_A_SKY && !has_boss(run.figures.level);
    let field = if is_crowded { run.field.field().reload } else { 1.0 };
    let Arsenal { magazine, reload_time, reload_rate, .. } = *arsenal;
    let step = light * field * reload_rate * share * tuning::TICK / reload_time;
    for mut bunker in &mut bunkers {
        if !bunker.stands() || bunker.ammunition >= magazine {
            bunker.loading = 0.0;
            continue;
        }
        bunker.loading += step;
        while bunker.loading >= 1.0 && bunker.ammunition < magazine {
            bunker.loading -= 1.0;
            (bunker.ammunition, bunker.is_shaken) = (bunker.ammunition + 1, false);
        }
    }
}
