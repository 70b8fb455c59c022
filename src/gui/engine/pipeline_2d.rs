//! The 2D half of Bevy's `CorePipelinePlugin`. The 3D half has no switch, and would parse its shaders at
//! every start and run its systems in every frame. In a page, that is a tenth of the frame.
//!
//! It does not clear a window that has no camera, since ours always has one. Compare it with Bevy's at each upgrade.

use std::path::{Path, PathBuf};

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

/// Where [`FullscreenShader`] looks for its source, which only the whole plugin would provide.
const SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub struct Pipeline2dPlugin;

impl Plugin for Pipeline2dPlugin {
    fn build(&self, app: &mut App) {
        app.world().resource::<EmbeddedAssetRegistry>().insert_asset(
            PathBuf::new(),
            Path::new(SHADER_PATH),
            include_bytes!("../../../assets/shaders/whole_window.wgsl"),
        );
        app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
        if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
            render_app.init_resource::<FullscreenShader>().add_systems(
                RenderGraph,
                (
                    camera_driver.in_set(RenderGraphSystems::Render),
                    submit.in_set(RenderGraphSystems::Submit),
                ),
            );
        }
    }
}

fn submit(queue: Res<RenderQueue>, mut pending: ResMut<PendingCommandBuffers>) {
    queue.submit(pending.take());
}
