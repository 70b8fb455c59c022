//! An arcade game and a dots-eat-dots laboratory on one exact collision core.
//!
//! # Tunnel-proof circles in your own game
//!
//! Add a [`PhysicsPlugin`](physics::PhysicsPlugin) with laws for kinds of your own. Spawn bodies, write
//! their components as you please, and read a [`Contact`](physics::Contact) for each touch, however fast
//! it was. Depend on this crate with `default-features = false`, which is the collision core alone, on the
//! desktop or the web.
//!
//! ```
//! use bevy::{math::DVec2, prelude::*, time::TimeUpdateStrategy};
//! use boulder_bop::physics::{Contact, Encounter, Laws, PhysicsPlugin, Position, Radius, Velocity};
//!
//! #[derive(Component, Clone, Copy, PartialEq)]
//! enum Thing {
//!     Bullet,
//!     Balloon,
//! }
//!
//! fn pop(mut commands: Commands, mut contacts: MessageReader<Contact<Thing>>) {
//!     for hit in contacts.read().filter_map(|hit| hit.with_first(|kind| kind == Thing::Balloon)) {
//!         println!("popped at {} after {} s", hit.at, hit.time);
//!         commands.entity(hit.entities[0]).try_despawn();
//!     }
//! }
//!
//! // Unlike things hit each other, and like things pass through.
//! let laws = Laws::<Thing>::new(|a, b| if a == b { Encounter::Nothing } else { Encounter::Hit });
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, PhysicsPlugin::new(laws))).add_systems(Update, pop);
//!
//! // The bullet covers thousands of units a tick, and the balloon is two units wide.
//! let world = app.world_mut();
//! world.spawn((Thing::Bullet, Velocity(DVec2::new(1e6, 0.0)), Radius(0.1)));
//! let balloon = world.spawn((Thing::Balloon, Position(DVec2::new(500.0, 0.0)), Radius(1.0))).id();
//!
//! // A game would call `app.run()`. This plays a tick by hand.
//! app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
//! app.update();
//! app.update();
//! assert!(app.world().get_entity(balloon).is_err());
//! ```
//!
//! Units are your own, and times are in game seconds. A body needs only its kind: the other components
//! default to zero, and its [`Mass`](physics::Mass) follows from its radius. There is no [gravity](#gravity) or
//! friction, so for those, change each [`Velocity`](physics::Velocity) in `FixedUpdate`, which runs before each tick.
//!
//! ## Balls that rebound, in a box, on screen
//!
//! [`Laws`](physics::Laws) also give walls, and kinds that [bounce](physics::Encounter::Bounce) or
//! [eat each other](physics::Encounter::Meal). [`TransformSyncPlugin`](physics::TransformSyncPlugin) moves whatever
//! has a `Transform`, smoothly between ticks.
//!
//! ```
//! # use bevy::{math::{BVec2, DVec2}, prelude::*};
//! # use boulder_bop::physics::*;
//! #[derive(Component, Clone, Copy, PartialEq)]
//! struct Ball;
//!
//! // The box runs from the origin to (800, 400), and balls rebound from its walls on both axes.
//! let laws = Laws::<Ball>::new(|_, _| Encounter::Bounce)
//!     .with_restitution(|_, _| 0.9)
//!     .with_walls(DVec2::new(800.0, 400.0), |_| BVec2::TRUE);
//! let mut app = App::new();
//! app.add_plugins((PhysicsPlugin::new(laws), TransformSyncPlugin::<Ball>::default()));
//! app.world_mut().spawn((Ball, Position(DVec2::splat(50.0)), Radius(10.0), Transform::default()));
//! ```
//!
//! A bounce is a `Contact` too, with an [`impulse`](physics::Contact::impulse). Balls that lose energy
//! [come to rest](physics#bodies-at-rest) on each other. The walls can [lie anywhere](physics::Laws::with_arena_from),
//! [take energy](physics::Laws::with_wall_restitution) and [be reported](physics::Laws::with_wall_contacts).
//!
//! ## Bricks, slopes and paddles
//!
//! A [`Flat`](physics::Flat) makes a body a rectangle or a segment, which no bounce can move. A written `Position` is a
//! jump that touches nothing on its way, so move a paddle by its `Velocity`.
//!
//! ```
//! # use bevy::{math::DVec2, prelude::*};
//! # use boulder_bop::physics::*;
//! # #[derive(Component, Clone, Copy, PartialEq)]
//! # enum Thing { Ball, Brick, Paddle }
//! # #[derive(Resource)]
//! # struct Goal(DVec2);
//! # #[derive(Component)]
//! # struct Steered;
//! fn build(mut commands: Commands) {
//!     let brick = Flat::rectangle(DVec2::new(60.0, 20.0)).turned(0.3);
//!     // With `ObserveContacts`, it hears of its own contacts as each tick ends.
//!     commands.spawn((Thing::Brick, Position(DVec2::Y * 200.0), brick, ObserveContacts)).observe(
//!         |touched: On<Touched<Thing>>| println!("struck from {}", touched.contact.normal),
//!     );
//!     commands.spawn((Thing::Paddle, Flat::segment(DVec2::X * 100.0), Radius(8.0), Steered));
//! }
//!
//! // In `FixedUpdate`.
//! fn steer(time: Res<Time>, goal: Res<Goal>, paddle: Single<(&Position, &mut Velocity), With<Steered>>) {
//!     let (&position, mut velocity) = paddle.into_inner();
//!     *velocity = Velocity::to_reach(goal.0, position, time.delta_secs_f64());
//! }
//! # bevy::ecs::system::assert_is_system(build);
//! # bevy::ecs::system::assert_is_system(steer);
//! ```
//!
//! ## Gravity
//!
//! For bodies that lose energy, take `GRAVITY * seconds` from each velocity's y before each tick. Elastic balls would
//! slowly gain energy that way, since a bounce comes partway through a tick. So set their speed by how far they have
//! fallen. That keeps their energy to within 2% for ten minutes.
//!
//! ```
//! # use bevy::{math::DVec2, prelude::*};
//! # use boulder_bop::physics::*;
//! const GRAVITY: f64 = 980.0;
//!
//! /// Spawn a ball with its own y here, and write it again whenever you write its `Position`.
//! #[derive(Component)]
//! struct Height(f64);
//!
//! fn fall(time: Res<Time>, mut balls: Query<(&Position, &mut Velocity, &mut Height)>) {
//!     let seconds = time.delta_secs_f64();
//!     for (position, mut velocity, mut last) in &mut balls {
//!         let falling = velocity.0 - DVec2::Y * GRAVITY * seconds;
//!         let height = position.y + falling.y * seconds / 2.0;
//!         let speed_squared = velocity.length_squared() + 2.0 * GRAVITY * (last.0 - height);
//!         velocity.0 = falling.normalize_or_zero() * speed_squared.max(0.0).sqrt();
//!         // What it could not pay now, it owes in the next tick.
//!         last.0 = height + speed_squared.min(0.0) / (2.0 * GRAVITY);
//!     }
//! }
//! # bevy::ecs::system::assert_is_system(fall);
//! ```
//!
//! ## Pausing, and changing the laws
//!
//! Set [`PhysicsPaused`](physics::PhysicsPaused), or put a run condition on any of the
//! [`PhysicsSystems`](physics::PhysicsSystems). [`set_laws`](physics::set_laws) changes the laws or the arena, and keeps
//! the bodies.
//!
//! ## Asking the world
//!
//! A [`SpatialQuery`](physics::SpatialQuery) finds the bodies at a point or in a circle, the nearest, and the first
//! along a ray or a moving circle.
//!
//! ```
//! # use bevy::{math::DVec2, prelude::*};
//! # use boulder_bop::physics::*;
//! # #[derive(Component, Clone, Copy, PartialEq)]
//! # enum Thing { Bullet, Balloon }
//! fn laser(mut commands: Commands, space: SpatialQuery<Thing>) {
//!     let (from, to) = (DVec2::ZERO, DVec2::new(900.0, 0.0));
//!     if let Some(hit) = space.cast_ray(from, to, |body| body.kind == Thing::Balloon) {
//!         commands.entity(hit.body.entity).despawn();
//!     }
//!     // Would a circle of radius 5 get through?
//!     if let Some(hit) = space.cast_circle(5.0, from, to, |_| true) {
//!         println!("it stops at {}", hit.position);
//!     }
//! }
//! # bevy::ecs::system::assert_is_system(laser);
//! ```
//!
//! ## When a touch ends
//!
//! Each hit is followed by a [`Parting`](physics::Parting), even if one of the two is despawned. Meanwhile,
//! [`TouchQuery`](physics::TouchQuery) lists them as touching.
//!
//! ```
//! # use bevy::prelude::*;
//! # use boulder_bop::physics::*;
//! # #[derive(Component, Clone, Copy, PartialEq)]
//! # enum Thing { Player, Zone }
//! fn leave(mut partings: MessageReader<Parting<Thing>>, touches: TouchQuery<Thing>) {
//!     for left in partings.read().filter_map(|it| it.with_first(|kind| kind == Thing::Zone)) {
//!         println!("{} are still in the zone", touches.of(left.entities[0]).count());
//!     }
//! }
//! # bevy::ecs::system::assert_is_system(leave);
//! ```
//!
//! ## Rollback and tools
//!
//! A [`Snapshot`](physics::Snapshot) takes the game back, and from there it plays on with the same bits. Entities
//! that still exist are kept, with your own components.
//!
//! ```
//! # use bevy::{math::DVec2, prelude::*};
//! # use boulder_bop::physics::*;
//! # #[derive(Component, Clone, Copy, PartialEq)]
//! # struct Ball;
//! # let mut app = App::new();
//! # let world = app.add_plugins(PhysicsPlugin::manual(Laws::<Ball>::new(|_, _| Encounter::Bounce))).world_mut();
//! let ball = world.spawn((Ball, Velocity(DVec2::X), Name::new("cue ball"))).id();
//! let before = Snapshot::<Ball>::take(world);
//! step(world, 5.0)?;
//! before.restore(world);
//! assert_eq!(world.get(ball), Some(&Position(DVec2::ZERO)));
//! assert!(world.entity(ball).contains::<Name>());
//! # Ok::<(), StepError>(())
//! ```
//!
//! The components have `Reflect`, and the plugin registers them for inspectors and scenes. Do the same for your kind.
//!
//! The [`physics`] module shows how to act on a hit or a bounce at its very instant. `examples/bricks.rs`,
//! `examples/gallery.rs` and `examples/billiards.rs` are whole small games.
//!
//! # The rest
//!
//! With the feature `commands`, `eater` plays the simulation, and `bop` lets bots play the arcade game. Both use
//! [`physics`], which uses [`geometry`].

#[cfg(feature = "commands")]
pub mod bop;
#[cfg(feature = "commands")]
mod cli;
#[cfg(feature = "commands")]
pub mod eater;
pub mod geometry;
// What is public in it serves only the benchmarks and the recorders.
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
#[cfg(all(test, feature = "commands"))]
mod heap_tests;
pub mod physics;
#[cfg(feature = "commands")]
mod shared;
#[cfg(feature = "commands")]
mod views;

#[cfg(feature = "commands")]
use std::process::ExitCode;

#[cfg(all(target_arch = "wasm32", feature = "commands", not(feature = "gui")))]
compile_error!("a page has no command line, so on the web `commands` needs `gui`");

/// Runs the program on its arguments, or on the web on the options in the page's address.
#[cfg(all(feature = "commands", not(target_arch = "wasm32")))]
pub fn run() -> ExitCode {
    cli::run(|view| {
        #[cfg(feature = "gui")]
        return gui::run(launch(view)).map_err(cli::Failure::other);
        #[cfg(not(feature = "gui"))]
        Err(cli::Failure::other(format_args!(
            "this build has no window to show {view} in; `boulder-bop simulate` needs none"
        )))
    })
}

/// Runs the program on its arguments, or on the web on the options in the page's address.
#[cfg(all(feature = "gui", target_arch = "wasm32"))]
pub fn run() -> ExitCode {
    // A worker that plays series loads this same program, and has no page to draw on.
    if gui::is_worker() {
        return ExitCode::SUCCESS;
    }
    let launch = cli::view_from_link(&gui::query()).map_or_else(gui::Launch::BadLink, launch);
    gui::run(launch).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
fn launch(view: cli::View) -> gui::Launch {
    match view {
        cli::View::Title => gui::Launch::Title,
        cli::View::Play { seed, difficulty, field, loadout, locked, to_beat } => {
            let options = gui::RunOptions {
                seed,
                locked,
                difficulty,
                field: Some(field),
                loadout,
                to_beat,
                day: None,
            };
            // A page loads in its own time, perhaps in a tab that nobody is looking at.
            if cfg!(target_arch = "wasm32") {
                gui::Launch::Ready(options)
            } else {
                gui::Launch::Play(options)
            }
        }
        cli::View::Eater(setup, views) => gui::Launch::Eater(setup, views),
    }
}
