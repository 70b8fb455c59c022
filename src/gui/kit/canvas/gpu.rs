//! Gets a canvas's marks on screen: one mesh of numbered quads reads them from a texture.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::{
        Extract, RenderApp,
        render_asset::RenderAssets,
        render_resource::{
            AsBindGroup, Extent3d, ShaderType, TexelCopyBufferLayout, TextureDimension,
            TextureFormat,
        },
        renderer::RenderQueue,
        texture::GpuImage,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
    window::PrimaryWindow,
};

use super::{Canvas, Mark, Paint};
use crate::gui::kit::frame::Frame;

const SHADER: Handle<Shader> = uuid_handle!("0c9a4e1b-6f57-4d0c-8a3e-52d1b7f4c902");

/// Marks per texture row. At two texels a mark, `MAX_MARKS` fits in WebGL2's minimum texture size.
const MARKS_A_ROW: usize = 512;
/// A canvas is padded to a multiple of this many marks.
const MARKS_A_STEP: usize = 128;

/// The mesh that draws a canvas. It lies under the interface, and goes when the canvas does.
#[derive(Component)]
#[relationship(relationship_target = DrawnBy)]
struct Draws(Entity);

#[derive(Component)]
#[relationship_target(relationship = Draws, linked_spawn)]
struct DrawnBy(Entity);

/// A canvas's texture, and how many marks it and the mesh have room for.
#[derive(Component)]
struct MarkTexture {
    texture: AssetId<Image>,
    capacity: usize,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct MarksMaterial {
    #[uniform(0)]
    frame: Placement,
    #[texture(1, sample_type = "float", filterable = false, visibility(vertex))]
    marks: Handle<Image>,
}

#[derive(ShaderType, Clone, Default, PartialEq)]
struct Placement {
    rect: Vec4,
    clip: Vec4,
    window: Vec2,
    scale: f32,
    marks: u32,
}

impl Material2d for MarksMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

pub(super) fn plugin(app: &mut App) {
    bevy::asset::load_internal_asset!(
        app,
        SHADER,
        "../../../../assets/shaders/marks.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins(Material2dPlugin::<MarksMaterial>::default())
        .add_systems(Update, (pad, make_room, place).chain().after(Paint).in_set(Frame::Show));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, upload);
    }
}

/// Adds blank marks, so that the count which the shader is told seldom changes. Each change costs a new buffer.
fn pad(mut canvases: Query<&mut Canvas>) {
    for mut canvas in &mut canvases {
        let count = canvas.marks.len().next_multiple_of(MARKS_A_STEP);
        canvas.marks.resize(count, Mark::default());
    }
}

fn make_room(
    mut commands: Commands,
    canvases: Query<(Entity, &Canvas, Option<&MarkTexture>)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<MarksMaterial>>,
) {
    for (entity, canvas, held) in &canvases {
        let wanted = canvas.shown().len().max(2 * MARKS_A_ROW).next_power_of_two();
        // Some slack, so that a count near a power of two does not remake them every frame.
        if held.is_some_and(|held| (wanted..=4 * wanted).contains(&held.capacity)) {
            continue;
        }
        let mut texels = bytemuck::cast_slice(canvas.shown()).to_vec();
        texels.resize(wanted * size_of::<Mark>(), 0);
        let marks = images.add(Image::new(
            extent(wanted),
            TextureDimension::D2,
            texels,
            TextureFormat::Rgba32Float,
            RenderAssetUsages::RENDER_WORLD,
        ));
        let held = MarkTexture { texture: marks.id(), capacity: wanted };
        let material = materials.add(MarksMaterial { frame: default(), marks });
        let drawing = (
            Mesh2d(meshes.add(numbered_quads(wanted as u32))),
            MeshMaterial2d(material),
            NoFrustumCulling,
        );
        commands
            .entity(entity)
            .despawn_related::<DrawnBy>()
            .with_related::<Draws>(drawing)
            .insert(held);
    }
}

fn numbered_quads(count: u32) -> Mesh {
    let corners = (0..count).flat_map(|quad| {
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[x, y]| [x, y, quad as f32])
    });
    let indices = (0..count).flat_map(|quad| [0, 2, 1, 0, 3, 2].map(|corner| 4 * quad + corner));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners.collect::<Vec<[f32; 3]>>())
        .with_inserted_indices(Indices::U32(indices.collect()))
}

fn place(
    window: Single<&Window, With<PrimaryWindow>>,
    drawings: Query<(&Draws, &MeshMaterial2d<MarksMaterial>)>,
    canvases: Query<(&Canvas, &ComputedNode, &UiGlobalTransform)>,
    mut materials: ResMut<Assets<MarksMaterial>>,
) {
    for (draws, material) in &drawings {
        let (Ok((canvas, node, transform)), Some(mut material)) =
            (canvases.get(draws.0), materials.get_mut(material))
        else {
            continue;
        };
        let Rect { min, max } = Rect::from_center_size(transform.translation, node.size());
        let scale = node.inverse_scale_factor().recip();
        let frame = Placement {
            rect: Vec4::from((min, max)),
            clip: Vec4::from((min + canvas.clip.min * scale, min + canvas.clip.max * scale)),
            window: window.physical_size().as_vec2(),
            scale,
            marks: canvas.shown().len() as u32,
        };
        if material.frame != frame {
            material.frame = frame;
        }
    }
}

/// Writes straight to the GPU. Changing the [`Image`] would copy all of it twice more each frame.
fn upload(
    canvases: Extract<Query<(&Canvas, &MarkTexture)>>,
    textures: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
) {
    for (canvas, held) in &canvases {
        // A new texture is not there yet, but will come with this frame's marks.
        let Some(GpuImage { texture, .. }) = textures.get(held.texture) else {
            continue;
        };
        let (rows, rest) = canvas.shown().as_chunks::<MARKS_A_ROW>();
        for (first_row, marks) in [(0, rows.as_flattened()), (rows.len(), rest)] {
            if !marks.is_empty() {
                let mut target = texture.as_image_copy();
                target.origin.y = first_row as u32;
                let bytes_per_row = Some(size_of::<[Mark; MARKS_A_ROW]>() as u32);
                let layout = TexelCopyBufferLayout { bytes_per_row, ..default() };
                queue.write_texture(
                    target,
                    bytemuck::cast_slice(marks),
                    layout,
                    extent(marks.len()),
                );
            }
        }
    }
}

/// The texels that `marks` take: whole rows, or a part of one.
fn extent(marks: usize) -> Extent3d {
    Extent3d {
        width: 2 * marks.min(MARKS_A_ROW) as u32,
        height: marks.div_ceil(MARKS_A_ROW) as u32,
        depth_or_array_layers: 1,
    }
}
