//! Everything seen, heard or pressed. Input becomes intents, and views and sounds read the rules.
//!
//! It is in layers, and a lower one never names a higher: this shell and its title screen; the two
//! modes, `arcade` and `laboratory`; the `services` that both use; and the `kit`.

mod arcade;
mod engine;
mod kit;
mod laboratory;
#[cfg(target_arch = "wasm32")]
mod page;
mod probe;
#[cfg(target_arch = "wasm32")]
mod recovery;
mod services;
#[cfg(test)]
mod tests;
mod title;

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};

#[cfg(target_arch = "wasm32")]
pub(crate) use self::services::platform::{is_worker, query};
pub(crate) use self::services::saves::RunOptions;
pub use self::{
    arcade::audio::music::{Recording, recordings},
    engine::Output,
};
use self::{
    arcade::{next_game::NextGame, session::Demo, state::ArcadeMenu},
    services::{
        platform::{self, Storage},
        saves::Saves,
        screens::Screen,
    },
};
use crate::{
    bop::{Bot, Figures, run::Run},
    eater::setup::Setup,
    views::Views,
};

/// What the window opens on.
pub(crate) enum Launch {
    Title,
    Play(RunOptions),
    /// The same, once the player presses Start.
    Ready(RunOptions),
    Eater(Setup, Views),
    /// The title screen, with what was wrong with the link.
    #[cfg(target_arch = "wasm32")]
    BadLink(String),
}

pub(crate) fn run(launch: Launch) -> Result<(), String> {
    platform::check_display()?;
    // A developer's head start must not reach their real scores.
    let storage = if cfg!(feature = "dev") { Storage::Nowhere } else { platform::storage() };
    match app(launch, storage, Output::Window).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(platform::explain_error_exit()),
    }
}

/// The whole app with `bot` at the controls, game after game from `seed` up. It saves nothing.
pub fn demo(bot: Bot, seed: u64, output: Output) -> App {
    let mut app = app(
        Launch::Play(RunOptions {
            seed: Some(seed),
            field: Some(bot.field),
            loadout: Some(bot.loadout),
            ..default()
        }),
        Storage::Nowhere,
        output,
    );
    app.insert_resource(Demo(bot));
    app
}

/// How the game in the world of a [`demo`] stands, once it has begun.
pub fn figures(world: &World) -> Option<Figures> {
    world.get_resource::<Run>().map(|run| run.figures)
}

fn app(launch: Launch, storage: Storage, output: Output) -> App {
    let mut app = App::new();
    app.add_plugins(engine::plugins(output))
        .insert_state(match launch {
            Launch::Play(_) | Launch::Ready(_) => Screen::Arcade,
            Launch::Eater(..) => Screen::Laboratory,
            _ => Screen::Title,
        })
        .insert_resource(Saves::open(storage))
        .add_plugins((
            kit::plugin,
            services::plugin,
            arcade::plugin,
            laboratory::plugin,
            title::plugin,
        ));
    let world = app.world_mut();
    world.spawn((Name::new("Camera"), Camera2d, Tonemapping::None));
    let mut for_laboratory = None;
    match launch {
        Launch::Title => {}
        Launch::Play(options) => world.insert_resource(NextGame::Run(options)),
        Launch::Ready(options) => {
            world.insert_resource(NextGame::Run(options));
            world.insert_resource(NextState::Pending(ArcadeMenu::Ready));
        }
        Launch::Eater(game, views) => for_laboratory = Some((game, views)),
        #[cfg(target_arch = "wasm32")]
        Launch::BadLink(cause) => {
            let problem = format!("This link cannot be opened: {cause}");
            world.write_message(services::notice::Notice::Problem(problem));
        }
    }
    laboratory::launch(world, for_laboratory);
    if output == Output::Window {
        app.add_plugins((
            services::audio::connect_device,
            services::calendar::follow_clock,
            platform::connect,
            probe::plugin,
        ));
        #[cfg(target_arch = "wasm32")]
        app.add_plugins((page::plugin, recovery::plugin));
        #[cfg(not(target_arch = "wasm32"))]
        app.add_systems(Update, set_icon.run_if(on_message::<bevy::window::WindowCreated>));
    }
    app
}

#[cfg(not(target_arch = "wasm32"))]
fn set_icon(_: bevy::ecs::system::NonSendMarker) {
    const SIDE: u32 = 128;
    platform::set_icon(arcade::art::icon_pixels(SIDE), SIDE);
}
