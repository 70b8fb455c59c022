//! An arcade game and a dots-eat-dots laboratory on one exact collision core.
//!
//! # Tunnel-proof circles in your own game
//!
//! Add a [`PhysicsPlugin`](physics::PhysicsPlugin) with laws for kinds of your own. Spawn bodies, write
//! their components as you please, and read a [`Contact`](physics::Contact) for each touch, however fast
//! it was. Depend on this crate with `default-features = false`, which leaves out its own window.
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
//! [`Laws`](physics::Laws) also give walls, and kinds that eat each other. The [`physics`] module shows
//! how to act on a hit at its very instant, and `examples/gallery.rs` is a whole small game.
//!
//! # The rest
//!
//! [`eater`] plays the simulation, and [`bop`] lets bots play the arcade game. Both use [`physics`],
//! which uses [`geometry`].

pub mod bop;
mod cli;
pub mod eater;
pub mod geometry;
#[cfg(feature = "gui")]
pub mod gui;
#[cfg(test)]
mod heap_tests;
pub mod physics;

use std::process::ExitCode;

#[cfg(all(target_arch = "wasm32", not(feature = "gui")))]
compile_error!("a page has no command line, so the web build needs the `gui` feature");

/// Runs the program on its arguments, or on the web on the options in the page's address.
#[cfg(not(target_arch = "wasm32"))]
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
#[cfg(target_arch = "wasm32")]
pub fn run() -> ExitCode {
    let launch = cli::view_from_link(&gui::query()).map_or_else(gui::Launch::BadLink, launch);
    gui::run(launch).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
fn launch(view: cli::View) -> gui::Launch {
    match view {
        cli::View::Title => gui::Launch::Title,
        cli::View::Play { seed, difficulty, field, loadout, to_beat } => {
            let options = gui::RunOptions {
                seed,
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
