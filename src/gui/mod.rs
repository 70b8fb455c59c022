//! Everything seen, heard or pressed. Input becomes intents, and views and sounds read the rules.

mod actions;
mod art;
mod audio;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod field;
mod form;
mod lab;
mod menus;
mod notice;
#[cfg(target_arch = "wasm32")]
pub(crate) mod page;
mod probe;
mod saves;
mod screens;
#[cfg(test)]
mod tests;
mod theme;

use bevy::{
    asset::AssetMetaCheck,
    audio::AudioPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};

#[cfg(not(target_arch = "wasm32"))]
use self::desktop as platform;
#[cfg(target_arch = "wasm32")]
use self::page as platform;
use self::saves::Storage;
use crate::{
    bop::{Bot, Figures, run::Run},
    eater::experiment::Setup,
};

/// What the window opens on.
#[derive(Resource)]
pub(crate) enum Launch {
    Title,
    Play {
        seed: Option<u64>,
    },
    Eater(Setup),
    /// The title screen, with what was wrong with the link.
    #[cfg(target_arch = "wasm32")]
    BadLink(String),
}

/// Where the app shows itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// In a window, with sound.
    Window,
    /// Nowhere: every system runs, but there is no window, GPU or sound device.
    Headless,
}

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Keys, buttons and pointers become actions and intents.
    Input,
    Act,
    /// The laboratory's games move on. Boulder Bop has already, in `FixedUpdate`.
    Advance,
    /// Panels whose contents changed are built again.
    Rebuild,
    Show,
}

pub(crate) fn run(launch: Launch) -> Result<(), String> {
    platform::check_display()?;
    match app(launch, platform::storage(), Output::Window).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the window closed after an error".to_owned()),
    }
}

/// The whole app with `bot` at the controls, game after game from `seed` up. It saves nothing.
pub fn demo(bot: Bot, seed: u64, output: Output) -> App {
    let mut app = app(Launch::Play { seed: Some(seed) }, Storage::Nowhere, output);
    app.insert_resource(field::Demo(bot));
    app
}

/// How the game in the world of a [`demo`] stands, once it has begun.
pub fn figures(world: &World) -> Option<Figures> {
    world.get_resource::<Run>().map(|run| run.figures)
}

fn app(launch: Launch, storage: Storage, output: Output) -> App {
    let mut app = App::new();
    app.add_plugins(engine(output))
        .insert_resource(launch)
        .configure_sets(
            Update,
            (Frame::Input, Frame::Act, Frame::Advance, Frame::Rebuild, Frame::Show).chain(),
        )
        .add_plugins((
            screens::plugin,
            actions::plugin,
            form::plugin,
            theme::plugin,
            notice::plugin,
        ))
        .add_plugins((saves::plugin(storage), art::plugin, audio::plugin))
        .add_plugins((menus::plugin, field::plugin, lab::plugin));
    if output == Output::Window {
        app.add_plugins((audio::speaker, platform::plugin));
    }
    app
}

fn engine(output: Output) -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: "Boulder Bop".to_owned(),
        name: Some("boulder-bop".to_owned()),
        resolution: (1200, 800).into(),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page decides which keys are the game's, so that the browser's shortcuts work.
        prevent_default_event_handling: false,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() });
    match output {
        Output::Window => plugins,
        Output::Headless => plugins
            .set(RenderPlugin {
                render_creation: WgpuSettings { backends: None, ..default() }.into(),
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>(),
    }
}
