//! Boulder Bop: defend three bunkers from falling boulders with missiles.
//!
//! Intents go in and happenings come out, so a person, a [`Bot`] and a test all play alike.

// Much of what the rules report is there for the window to show.
#![cfg_attr(not(feature = "gui"), allow(dead_code))]

pub(crate) mod blasts;
mod bots;
pub(crate) mod boulders;
mod bunker_destruction;
pub(crate) mod bunkers;
mod formations;
mod hits;
pub(crate) mod levels;
pub(crate) mod messages;
pub(crate) mod missiles;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod pinned;
pub(crate) mod run;
#[cfg(test)]
mod tests;
pub(crate) mod tuning;
mod upgrades;

use bevy::{math::BVec2, prelude::*};

pub(crate) use self::bots::Pilot;
pub use self::{
    bots::{Bot, Player, Shopping},
    run::{Difficulty, Figures},
    upgrades::Upgrade,
};
use self::{
    messages::{Happening, Intents},
    run::Run,
};
use crate::physics::{self, Clock, Detection, Encounter, Growth, Kind, Laws, Meal, Physics, Step};

pub(crate) fn plugin(app: &mut App) {
    app.add_schedule(physics::schedule())
        .add_message::<Meal>()
        .add_message::<Happening>()
        .add_systems(
            Physics,
            (
                (
                    bots::fly.run_if(resource_exists::<Pilot>),
                    upgrades::take_choice,
                    levels::launch_formations,
                    bunkers::reload,
                    missiles::fire,
                    blasts::swell_and_fade,
                )
                    .chain()
                    .in_set(Step::Prepare),
                (hits::play_hits, missiles::burst_on_arrival).chain().in_set(Step::Hits),
                // What a boulder ate must be on its books before a strike can take it away.
                (boulders::fatten, bunker_destruction::strike_bunkers)
                    .chain()
                    .in_set(Step::BunkerDestruction),
                (boulders::land, boulders::split, boulders::settle_shards, levels::conclude)
                    .chain()
                    .in_set(Step::Conclude),
            ),
        );
}

/// Clears away any earlier game, and begins level 1.
pub(crate) fn start(world: &mut World, difficulty: Difficulty, seed: u64) {
    physics::reset(world, LAWS);
    bunkers::raise(world);
    world.remove_resource::<Pilot>();
    world.resource_mut::<Messages<Happening>>().clear();
    world.insert_resource(Intents::default());
    let run = Run::new(difficulty, seed);
    world.insert_resource(levels::Level::compose(&run));
    world.insert_resource(run);
    world.write_message(Happening::LevelBegan);
}

/// Plays one sixtieth of a second.
pub(crate) fn tick(world: &mut World) {
    let mut clock = world.resource_mut::<Clock>();
    *clock = Clock::spanning(clock.end, clock.end + tuning::TICK);
    world.run_schedule(Physics);
}

const LAWS: Laws = Laws {
    arena: tuning::FIELD,
    // Boulders enter from off-screen, and nothing bounces off the sky or the ground.
    bounces: |kind| BVec2::new(kind == Kind::Bouncer, false),
    fits_inside: false,
    encounter,
    detection: Detection::Swept,
    growth: Growth::Area,
    absorb: tuning::ABSORB,
    max_mass: |kind| tuning::traits(kind).max_mass,
};

fn encounter(a: Kind, b: Kind) -> Encounter {
    match (is_weapon(a), is_weapon(b)) {
        (true, true) => Encounter::Nothing,
        (false, false) if a == Kind::Shard && b == Kind::Shard => Encounter::Nothing,
        (false, false) => Encounter::Meal,
        _ => Encounter::Hit,
    }
}

fn is_weapon(kind: Kind) -> bool {
    matches!(kind, Kind::Missile | Kind::Blast)
}
