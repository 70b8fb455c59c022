//! Which of Bevy's plugins run, and how they are set.

mod idle;
mod pipeline_2d;

use bevy::{
    app::PluginGroupBuilder,
    asset::AssetMetaCheck,
    audio::AudioPlugin,
    core_pipeline::CorePipelinePlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    ui_widgets::{
        CheckboxPlugin, ListBoxPlugin, MenuPlugin, RadioGroupPlugin, ScrollbarPlugin,
        popover::PopoverPlugin,
    },
    winit::WinitPlugin,
};

use self::pipeline_2d::Pipeline2dPlugin;
use super::services::platform;

/// Where the app shows itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// In a window, with sound.
    Window,
    /// Nowhere: every system runs, but there is no window, GPU or sound device.
    Headless,
}

pub(super) fn plugins(output: Output) -> PluginGroupBuilder {
    let window = Window {
        title: "Boulder Bop".to_owned(),
        name: Some("boulder-bop".to_owned()),
        resolution: platform::first_size().into(),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page decides which keys are the game's, so that the browser's shortcuts work.
        prevent_default_event_handling: false,
        ..default()
    };
    let plugins = trimmed(DefaultPlugins.build())
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() });
    match output {
        Output::Window if platform::IS_WEB => plugins,
        // The desktop opens its sound device itself, so that it can open another.
        Output::Window => plugins.disable::<AudioPlugin>(),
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

/// Leaves out what the game has no use for. On the web even an idle system slows the start and every frame.
fn trimmed(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
        .disable::<CorePipelinePlugin>()
        .add_after::<CorePipelinePlugin>(Pipeline2dPlugin)
        .disable::<CheckboxPlugin>()
        .disable::<ListBoxPlugin>()
        .disable::<MenuPlugin>()
        .disable::<PopoverPlugin>()
        .disable::<RadioGroupPlugin>()
        .disable::<ScrollbarPlugin>()
        .add(idle::plugin)
}
