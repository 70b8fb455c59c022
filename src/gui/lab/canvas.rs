//! A node of the interface that is drawn on afresh each frame, in one draw call however full it is.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::{AsBindGroup, Extent3d, ShaderType, TextureDimension, TextureFormat},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
    window::PrimaryWindow,
};

use super::{LAYER, Paint};
use crate::gui::{Frame, theme::widget};

const SHADER: Handle<Shader> = uuid_handle!("0c9a4e1b-6f57-4d0c-8a3e-52d1b7f4c902");

/// A row of the texture. At two texels a mark, the most marks stay within WebGL2's least limits.
const MARKS_A_ROW: usize = 512;
pub(super) const MAX_MARKS: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Disc,
    Ring,
    Block,
    Border,
    Line,
    Cross,
}

/// A colour as the shader takes it, and the width of a stroke.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    rgb: f32,
    alpha: f32,
    width: f32,
}

impl Pen {
    pub fn new(colour: Color, width: f32) -> Self {
        let [red, green, blue] = colour.to_srgba().to_u8_array_no_alpha();
        Self { rgb: u32::from_be_bytes([0, red, green, blue]) as f32, alpha: colour.alpha(), width }
    }
}

struct Label {
    words: String,
    at: Vec2,
    /// The point of the text that is at `at`, from (0, 0) top left to (1, 1).
    anchor: Vec2,
    colour: Color,
}

/// Its coordinates are the interface's pixels, from its top left corner.
#[derive(Component, Default)]
pub(super) struct Canvas {
    pub size: Vec2,
    marks: Vec<[f32; 8]>,
    labels: Vec<Label>,
}

impl Canvas {
    /// Draws `shape` as far as `half` each way from `centre`.
    #[inline]
    pub fn mark(&mut self, shape: Shape, centre: Vec2, half: Vec2, pen: Pen) {
        let reach = half.abs() + 4.0;
        if (centre + reach).cmpge(Vec2::ZERO).all() && (centre - reach).cmple(self.size).all() {
            self.marks.push([
                centre.x,
                centre.y,
                half.x,
                half.y,
                pen.rgb,
                pen.alpha,
                f32::from(shape as u8),
                pen.width,
            ]);
        }
    }

    /// Draws `shape` from corner to corner.
    pub fn span(&mut self, shape: Shape, from: Vec2, to: Vec2, pen: Pen) {
        let half = (to - from) / 2.0;
        self.mark(
            shape,
            from + half,
            if matches!(shape, Shape::Line) { half } else { half.abs() },
            pen,
        );
    }

    pub fn label(&mut self, words: impl Into<String>, at: Vec2, anchor: Vec2, colour: Color) {
        self.labels.push(Label { words: words.into(), at, anchor, colour });
    }
}

pub(super) fn canvas(node: Node) -> (Canvas, Node) {
    (Canvas::default(), Node { overflow: Overflow::clip(), ..node })
}

/// The mesh that draws a canvas. It lies under the interface, and goes when the canvas does.
#[derive(Component)]
#[relationship(relationship_target = DrawnBy)]
struct Draws(Entity);

#[derive(Component)]
#[relationship_target(relationship = Draws, linked_spawn)]
struct DrawnBy(Entity);

/// How many marks a canvas's mesh and texture have room for.
#[derive(Component)]
struct Capacity(usize);

#[derive(Component)]
struct CanvasLabel;

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct MarksMaterial {
    #[uniform(0)]
    frame: Placement,
    #[texture(1, sample_type = "float", filterable = false, visibility(vertex))]
    marks: Handle<Image>,
}

#[derive(ShaderType, Clone, Default)]
struct Placement {
    rect: Vec4,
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
        "../../../assets/shaders/marks.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins(Material2dPlugin::<MarksMaterial>::default()).add_systems(
        Update,
        (wipe.before(Paint), ((make_room, upload).chain(), show_labels).after(Paint))
            .in_set(Frame::Show),
    );
}

fn wipe(mut canvases: Query<(&mut Canvas, &ComputedNode)>) {
    for (mut canvas, node) in &mut canvases {
        canvas.size = node.size() * node.inverse_scale_factor();
        canvas.marks.clear();
        canvas.labels.clear();
    }
}

fn make_room(
    mut commands: Commands,
    canvases: Query<(Entity, &Canvas, Option<&Capacity>)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<MarksMaterial>>,
) {
    for (entity, canvas, capacity) in &canvases {
        let wanted = canvas.marks.len().clamp(2 * MARKS_A_ROW, MAX_MARKS).next_power_of_two();
        // Some slack, so that a count near a power of two does not remake them every frame.
        if capacity.is_some_and(|capacity| (wanted..=4 * wanted).contains(&capacity.0)) {
            continue;
        }
        let size = Extent3d {
            width: 2 * MARKS_A_ROW as u32,
            height: (wanted / MARKS_A_ROW) as u32,
            depth_or_array_layers: 1,
        };
        let texture = Image::new_fill(
            size,
            TextureDimension::D2,
            &[0; 16],
            TextureFormat::Rgba32Float,
            default(),
        );
        let material =
            materials.add(MarksMaterial { frame: default(), marks: images.add(texture) });
        let drawing = (
            Mesh2d(meshes.add(numbered_quads(wanted as u32))),
            MeshMaterial2d(material),
            NoFrustumCulling,
            LAYER,
        );
        commands
            .entity(entity)
            .despawn_related::<DrawnBy>()
            .with_related::<Draws>(drawing)
            .insert(Capacity(wanted));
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

fn upload(
    window: Single<&Window, With<PrimaryWindow>>,
    drawings: Query<(&Draws, &MeshMaterial2d<MarksMaterial>)>,
    canvases: Query<(&Canvas, &ComputedNode, &UiGlobalTransform)>,
    mut materials: ResMut<Assets<MarksMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    for (draws, material) in &drawings {
        let (Ok((canvas, node, place)), Some(mut material)) =
            (canvases.get(draws.0), materials.get_mut(material))
        else {
            continue;
        };
        // Past the limit the first marks go, since the later ones are drawn over them.
        let marks = &canvas.marks[canvas.marks.len().saturating_sub(MAX_MARKS)..];
        let Rect { min, max } = Rect::from_center_size(place.translation, node.size());
        material.frame = Placement {
            rect: Vec4::from((min, max)),
            window: window.physical_size().as_vec2(),
            scale: node.inverse_scale_factor().recip(),
            marks: marks.len() as u32,
        };
        if let Some(texels) =
            images.get_mut(&material.marks).as_mut().and_then(|image| image.data.as_mut())
        {
            let bytes = bytemuck::cast_slice(marks);
            texels[..bytes.len()].copy_from_slice(bytes);
        }
    }
}

/// Keeps a text node for each label, and empties those that are not needed at present.
fn show_labels(
    mut commands: Commands,
    canvases: Query<(Entity, &Canvas, Option<&Children>)>,
    mut texts: Query<
        (&mut Text, &mut TextColor, &mut UiTransform, &ComputedNode),
        With<CanvasLabel>,
    >,
) {
    for (entity, canvas, children) in &canvases {
        let mut labels = canvas.labels.iter();
        let mut nodes = texts.iter_many_mut(children.into_iter().flatten());
        while let Some((mut text, mut colour, mut transform, node)) = nodes.fetch_next() {
            let label = labels.next();
            widget::rewrite(&mut text, label.map(|label| label.words.clone()).unwrap_or_default());
            if let Some(label) = label {
                let corner =
                    (label.at - label.anchor * node.size() * node.inverse_scale_factor()).round();
                colour.set_if_neq(TextColor(label.colour));
                transform.set_if_neq(UiTransform::from_translation(Val2::px(corner.x, corner.y)));
            }
        }
        for _ in labels {
            let node = Node {
                position_type: PositionType::Absolute,
                left: px(0),
                top: px(0),
                ..default()
            };
            let text =
                (widget::text("", 13.0, Color::WHITE), TextLayout::no_wrap(), Pickable::IGNORE);
            commands.spawn((CanvasLabel, text, node, ChildOf(entity)));
        }
    }
}
