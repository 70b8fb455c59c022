//! Holds back the sets of Bevy's systems that would have nothing to do.

use bevy::{
    prelude::*,
    render::RenderApp,
    sprite_render::SpriteSystems,
    ui::{ContentSize, UiSystems},
    ui_render::RenderUiSystems,
};

/// For the sets of features that the game never uses.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Unused;

pub(super) fn plugin(app: &mut App) {
    // Nearly everything moves, so it does not pay to look for what has not.
    app.insert_resource(StaticTransformOptimizations::Disabled)
        // Widgets use picking, so nothing reads the `Interaction` that this set works out for every node.
        .configure_sets(PreUpdate, UiSystems::Focus.run_if(never))
        .configure_sets(PostUpdate, SpriteSystems::ComputeSlices.run_if(never))
        .configure_sets(PostUpdate, UiSystems::Layout.run_if(has_layout_changed));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        use RenderUiSystems::*;
        let sets = (ExtractBoxShadows, ExtractGradient, ExtractTextureSlice, ExtractViewportNodes);
        render_app.configure_sets(ExtractSchedule, (Unused.run_if(never), sets.in_set(Unused)));
    }
}

fn never() -> bool {
    false
}

/// Whether anything that the game gives Bevy's layout has changed. Left alone, it walks every node in every frame.
fn has_layout_changed(
    changed: Query<
        (),
        (
            With<Node>,
            Or<(
                Changed<Node>,
                Changed<Children>,
                Changed<ContentSize>,
                Changed<ComputedUiRenderTargetInfo>,
                Changed<Outline>,
                Changed<ScrollPosition>,
                Changed<UiTransform>,
            )>,
        ),
    >,
    mut removed_nodes: RemovedComponents<Node>,
    mut removed_children: RemovedComponents<Children>,
) -> bool {
    removed_nodes.read().count() + removed_children.read().count() > 0 || !changed.is_empty()
}
