//! Starts, ticks and stops a game. `tick.rs` has the order of its systems.

use bevy::prelude::*;

use super::{
    Difficulty,
    bots::autopilot::Autopilot,
    boulders::{fight::Fight, forecast::Meetings, kinds::bomb::Charges, laws::laws, veins::Stakes},
    bunkers::{self, Condition},
    challenges::{Attempt, Challenge, replay::Replay},
    field::Field,
    levels::{Level, checkpoint::Checkpoint, level_start},
    messages::{GameEvent, Intents, TickEvent},
    run::{Phase, Run, Shop},
    tick::{self, Tick},
    upgrades::{self, farming::pet::PetDue},
};
use crate::physics::PhysicsPlugin;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Field::WIDE)
        .init_resource::<Meetings>()
        .init_resource::<Stakes>()
        .init_resource::<Charges>()
        .init_resource::<PetDue>()
        .add_message::<GameEvent>()
        .add_message::<TickEvent>()
        .add_plugins((PhysicsPlugin::manual(laws(&Field::WIDE)), tick::plugin));
}

/// Clears away any earlier game, and begins a new run.
pub(crate) fn start(world: &mut World, run: Run) {
    let magazine = upgrades::arsenal_of(&run).magazine;
    set_up(world, run, [(Condition::Standing, magazine); 3]);
    level_start::begin_level(world);
}

/// Clears away any earlier game, and takes up a run where it had a break.
pub(crate) fn resume(world: &mut World, checkpoint: &Checkpoint) {
    let mut run = checkpoint.within_limits();
    let magazine = upgrades::arsenal_of(&run).magazine;
    let armed = |condition| match condition {
        Condition::Rubble => (condition, 0),
        _ => (condition, magazine),
    };
    if let Phase::Shopping(shop) = &run.phase {
        // A save from before the shop holds no cards.
        if shop.deals == 0 {
            run.phase = Phase::Shopping(Shop::open(&run));
        }
        set_up(world, run, checkpoint.bunkers.map(armed));
        world.insert_resource(Level::default());
        Checkpoint::take(world);
    } else {
        set_up(world, run, checkpoint.bunkers.map(armed));
        level_start::begin_level(world);
    }
}

/// Clears away any earlier game, and begins an attempt at a challenge.
pub(crate) fn attempt(world: &mut World, challenge: &'static Challenge) {
    let mut run = Run { is_challenge: true, ..Run::new(Difficulty::Normal, 0) };
    run.figures.level = challenge.sky().first_level();
    run.upgrades.clone_from(&challenge.upgrades);
    set_up(world, run, challenge.missiles.map(|missiles| (Condition::Standing, missiles)));
    world.insert_resource(Level::scripted(challenge.throws()));
    world.insert_resource(Attempt::new(challenge));
    world.write_message(GameEvent::LevelBegan);
}

fn set_up(world: &mut World, run: Run, bunkers: [(Condition, u32); 3]) {
    world.insert_resource(upgrades::arsenal_of(&run));
    world.insert_resource(run.field.field());
    stop(world);
    bunkers::spawn_all(world, bunkers);
    world.insert_resource(Intents::default());
    world.insert_resource(Meetings::default());
    world.insert_resource(run);
}

/// Leaves the world free for another game, of either mode.
pub(crate) fn stop(world: &mut World) {
    level_start::forget_level(world);
    bunkers::despawn_all(world);
    world.remove_resource::<Run>();
    world.remove_resource::<Fight>();
    world.remove_resource::<Checkpoint>();
    world.remove_resource::<Attempt>();
    world.remove_resource::<Autopilot>();
    world.remove_resource::<Replay>();
    world.resource_mut::<Messages<GameEvent>>().clear();
}

pub(crate) fn tick(world: &mut World) {
    world.run_schedule(Tick);
}

pub(super) fn headless_app() -> App {
    let mut app = App::empty();
    app.add_plugins(plugin);
    app
}
