//! Starts, ticks and stops a game, and orders its systems around the core's.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{
    autopilot::{self, Autopilot},
    behaviours, blasts,
    bots::Bot,
    boulders, bunker_destruction, bunkers,
    difficulty::Difficulty,
    hits,
    laws::LAWS,
    level_end, levels,
    messages::{Deed, GameEvent, Intents},
    missiles,
    run::{Figures, Phase, Run},
    tricks, tuning,
};
use crate::physics::{self, Clock, Physics, PhysicsPlugin, PhysicsSystems, Position};

/// Plays one sixtieth of a second.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tick;

/// The rules that run within the core's [`Physics`] schedule.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum BopSystems {
    /// Missiles and blasts. They go before meals and strikes, so a tie goes to the player.
    Hits,
    BunkerDestruction,
}

/// The app needs a [`PhysicsPlugin`] too.
pub(crate) fn plugin(app: &mut App) {
    let mut tick = Schedule::new(Tick);
    tick.set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        })
        .add_systems(
            (
                autopilot::play.run_if(resource_exists::<Autopilot>),
                level_end::take_choice,
                levels::launch_formations,
                bunkers::reload,
                missiles::fire,
                blasts::swell_and_fade,
                tricks::before_moving(),
                behaviours::before_moving(),
                step_physics,
                boulders::land,
                behaviours::after_moving(),
                tricks::after_moving(),
                level_end::end_level,
            )
                .chain(),
        );
    app.add_schedule(tick)
        .add_message::<GameEvent>()
        .add_message::<Deed>()
        .init_resource::<behaviours::Charges>()
        .configure_sets(
            Physics,
            (
                BopSystems::Hits
                    .after(PhysicsSystems::CircleOverlap)
                    .before(PhysicsSystems::Eating),
                BopSystems::BunkerDestruction.after(PhysicsSystems::Eating),
            )
                .run_if(resource_exists::<Run>),
        )
        .add_systems(
            Physics,
            (
                (
                    hits::play_hits,
                    missiles::find_misses,
                    tricks::lay_mines,
                    missiles::burst_on_arrival,
                )
                    .chain()
                    .in_set(BopSystems::Hits),
                // What a boulder ate must be on its books before a strike can take it away.
                (boulders::fatten, bunker_destruction::strike_bunkers)
                    .chain()
                    .in_set(BopSystems::BunkerDestruction),
            ),
        );
}

fn step_physics(world: &mut World) -> Result {
    let until = world.resource::<Clock>().now() + tuning::TICK;
    Ok(physics::step(world, until)?)
}

/// Clears away any earlier game, and begins level 1.
pub(crate) fn start(world: &mut World, difficulty: Difficulty, seed: u64) {
    stop(world);
    bunkers::spawn_all(world);
    world.insert_resource(Intents::default());
    let run = Run::new(difficulty, seed);
    world.insert_resource(levels::Level::compose(&run));
    world.insert_resource(run);
    world.write_message(GameEvent::LevelBegan);
}

/// Leaves the world free for another game, of either mode.
pub(crate) fn stop(world: &mut World) {
    physics::reset(world, LAWS);
    // What has a place but is no body, such as a lure.
    for marker in world.query_filtered::<Entity, With<Position>>().iter(world).collect::<Vec<_>>() {
        world.despawn(marker);
    }
    bunkers::despawn_all(world);
    world.resource_mut::<Messages<Deed>>().clear();
    world.remove_resource::<Run>();
    world.remove_resource::<Autopilot>();
    world.resource_mut::<Messages<GameEvent>>().clear();
}

pub(crate) fn tick(world: &mut World) {
    world.run_schedule(Tick);
}

pub(super) fn headless_app() -> App {
    let mut app = App::empty();
    app.add_plugins((PhysicsPlugin::manual(LAWS), plugin));
    app
}

impl Bot {
    /// Plays a game with no window, until it is lost or `last_level` is cleared.
    pub fn play(self, difficulty: Difficulty, seed: u64, last_level: u32) -> Figures {
        self.play_watched(difficulty, seed, last_level, |_| {})
    }

    /// As [`Bot::play`], and shows the world to `watch` after each tick.
    pub(crate) fn play_watched(
        self,
        difficulty: Difficulty,
        seed: u64,
        last_level: u32,
        mut watch: impl FnMut(&mut World),
    ) -> Figures {
        let mut app = headless_app();
        let world = app.world_mut();
        start(world, difficulty, seed);
        Autopilot::take_over(world, self);
        loop {
            tick(world);
            physics::end_frame(world);
            watch(world);
            let run = world.resource::<Run>();
            match run.phase {
                Phase::Fighting => {}
                Phase::Choosing(_) if run.figures.level < last_level => {}
                Phase::Choosing(_) | Phase::Over => return run.figures,
            }
        }
    }
}
