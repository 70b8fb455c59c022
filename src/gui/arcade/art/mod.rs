//! The game's drawings. Each is tessellated once, shared, and animated only by its transform.

mod backdrops;
mod batteries;
mod bosses;
mod boulders;
mod compositions;
mod emblems;
mod faces;
mod feedback;
mod ladder;
mod landscape;
pub mod looks;
mod props;
mod signs;
mod stone;
mod style;
mod upgrades;

use bevy::{platform::collections::HashMap, prelude::*, sprite_render::AlphaMode2d};
use bevy_prototype_lyon::plugin::ShapePlugin;

pub use self::{
    backdrops::{Backdrop, Motion, Weather},
    emblems::Emblem,
    faces::Mood,
    feedback::Visual,
    landscape::{Plane, ground},
    looks::{build_colour, style},
    props::Prop,
    style::Turning,
};
use crate::bop::{FieldShape, Kind};

/// Round drawings have this radius, since lyon flattens curves to a tenth of a unit.
pub const UNIT: f32 = 100.0;

/// Meshes, materials and images, each made on first use. There are finitely many of each.
#[derive(Resource, Default)]
struct Cache {
    props: HashMap<Prop, Handle<Mesh>>,
    boulders: HashMap<(Kind, u32, Mood), Handle<Mesh>>,
    landscapes: HashMap<(Backdrop, FieldShape, Plane), Handle<Mesh>>,
    tints: HashMap<[u8; 4], Handle<ColorMaterial>>,
    emblems: HashMap<Emblem, Handle<Image>>,
}

#[derive(bevy::ecs::system::SystemParam)]
pub struct Art<'w> {
    cache: ResMut<'w, Cache>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<ColorMaterial>>,
    images: ResMut<'w, Assets<Image>>,
}

impl Art<'_> {
    /// A prop with its colours multiplied by `tint`.
    pub fn prop(&mut self, prop: Prop, tint: Color) -> (Mesh2d, MeshMaterial2d<ColorMaterial>) {
        let mesh = self
            .cache
            .props
            .entry(prop)
            .or_insert_with(|| self.meshes.add(prop.sketch().into_mesh()));
        (Mesh2d(mesh.clone()), self.tint(tint))
    }

    /// One of a few rocks of the kind, picked by `number`. Only a face has moods.
    pub fn boulder(&mut self, kind: Kind, number: u32, mood: Mood) -> Mesh2d {
        let key @ (_, variant, mood) = if style(kind).face.is_some() {
            (kind, 1, mood)
        } else {
            (kind, number % 4, Mood::Calm)
        };
        let sketch = || self.meshes.add(style(kind).sketch(variant, mood).into_mesh());
        Mesh2d(self.cache.boulders.entry(key).or_insert_with(sketch).clone())
    }

    pub fn landscape(
        &mut self,
        backdrop: Backdrop,
        field: FieldShape,
        plane: Plane,
    ) -> (Mesh2d, MeshMaterial2d<ColorMaterial>) {
        let sketch = || self.meshes.add(landscape::sketch(backdrop, field, plane).into_mesh());
        (
            Mesh2d(
                self.cache
                    .landscapes
                    .entry((backdrop, field, plane))
                    .or_insert_with(sketch)
                    .clone(),
            ),
            self.tint(Color::WHITE),
        )
    }

    /// The shared material of a colour. Opacity goes in steps, so that fading makes few of them.
    pub fn tint(&mut self, colour: Color) -> MeshMaterial2d<ColorMaterial> {
        const STEPS: f32 = 12.0;
        // The steps are finer near zero, where the eye is keener.
        let alpha = ((colour.alpha().clamp(0.0, 1.0).sqrt() * STEPS).round() / STEPS).powi(2);
        let color = colour.with_alpha(alpha);
        let cached = self.cache.tints.entry(color.to_srgba().to_u8_array());
        let material = || ColorMaterial { color, alpha_mode: AlphaMode2d::Blend, ..default() };
        MeshMaterial2d(cached.or_insert_with(|| self.materials.add(material())).clone())
    }

    /// A drawing for the interface, `height` high.
    pub fn emblem(&mut self, emblem: Emblem, height: f32) -> (ImageNode, Node) {
        let image =
            self.cache.emblems.entry(emblem).or_insert_with(|| self.images.add(emblem.image()));
        let size = emblem.half_size() * height / emblem.half_size().y;
        (
            ImageNode::new(image.clone()),
            Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() },
        )
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(ShapePlugin).init_resource::<Cache>();
}

/// The window's icon, as rows of RGBA.
#[cfg(not(target_arch = "wasm32"))]
pub fn icon_pixels(side: u32) -> Vec<u8> {
    crate::gui::kit::raster::rasterise(
        &style(Kind::Plain).sketch(0, Mood::Calm),
        Vec2::splat(1.1 * UNIT),
        UVec2::splat(side),
    )
}
