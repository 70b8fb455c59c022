// One triangle that covers the window, for the pass that copies the finished picture to it.
// Bevy's shaders and pipelines ask for it by these three names.
#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4<f32>,
    // From (0, 0) at the window's top left to (1, 1) at its bottom right.
    @location(0) uv: vec2<f32>,
}

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    // From the top left corner it reaches twice the window's height down, and twice its width across.
    let uv = select(vec2(0.0), vec2(2.0), vec2(corner == 2u, corner == 1u));
    return FullscreenVertexOutput(vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}
