//! Layers of lyon shapes in one mesh, so that a drawing of many colours is one draw.

use std::f32::consts::TAU;

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use bevy_prototype_lyon::prelude::{
    tess::{
        BuffersBuilder, FillTessellator, FillVertex, StrokeTessellator, StrokeVertex,
        VertexBuffers, path::Path,
    },
    *,
};

#[derive(Default)]
pub struct Sketch {
    triangles: VertexBuffers<(Vec2, LinearRgba), u32>,
}

pub fn polygon(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Path {
    outline(points, true)
}

pub fn polyline(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Path {
    outline(points, false)
}

fn outline(points: impl IntoIterator<Item = impl Into<Vec2>>, closed: bool) -> Path {
    let polygon = shapes::Polygon { points: points.into_iter().map(Into::into).collect(), closed };
    ShapeBuilder::with(&polygon).fill(Color::WHITE).build().path
}

pub fn circle(centre: impl Into<Vec2>, radius: f32) -> Path {
    ShapeBuilder::with(&shapes::Circle { radius, center: centre.into() })
        .fill(Color::WHITE)
        .build()
        .path
}

/// The point `turns` of the way round a circle of `radius`, anticlockwise from the right.
pub fn polar(radius: f32, turns: f32) -> Vec2 {
    Vec2::from_angle(turns * TAU) * radius
}

/// Points along an arc around `centre`, between two fractions of a turn.
pub fn arc(centre: impl Into<Vec2>, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Vec2> {
    let centre = centre.into();
    (0..=20_u8).map(move |step| centre + polar(radius, from.lerp(to, f32::from(step) / 20.0)))
}

impl Sketch {
    pub fn fill(&mut self, path: &Path, colour: Color) -> &mut Self {
        self.shade(path, &|_| colour)
    }

    /// Fills with a colour for each corner, which blend across the shape.
    pub fn shade(&mut self, path: &Path, colour_at: &dyn Fn(Vec2) -> Color) -> &mut Self {
        let vertex = |vertex: FillVertex| {
            let at = Vec2::from(vertex.position().to_array());
            (at, colour_at(at).to_linear())
        };
        FillTessellator::new()
            .tessellate_path(
                path,
                &FillOptions::DEFAULT,
                &mut BuffersBuilder::new(&mut self.triangles, vertex),
            )
            .expect("the drawings have finite coordinates");
        self
    }

    pub fn stroke(&mut self, path: &Path, width: f32, colour: Color) -> &mut Self {
        let options = StrokeOptions::DEFAULT
            .with_line_width(width)
            .with_line_cap(LineCap::Round)
            .with_line_join(LineJoin::Round);
        let vertex =
            |vertex: StrokeVertex| (Vec2::from(vertex.position().to_array()), colour.to_linear());
        StrokeTessellator::new()
            .tessellate_path(path, &options, &mut BuffersBuilder::new(&mut self.triangles, vertex))
            .expect("the drawings have finite coordinates");
        self
    }

    /// Rings of colour around `centre`, given as (radius, colour) from the inside out.
    pub fn glow(&mut self, centre: impl Into<Vec2>, stops: &[(f32, Color)]) -> &mut Self {
        const SIDES: u32 = 48;
        let centre = centre.into();
        let VertexBuffers { vertices, indices } = &mut self.triangles;
        for (ring, &(radius, colour)) in stops.iter().enumerate() {
            let first = vertices.len() as u32;
            vertices.extend((0..SIDES).map(|side| {
                (centre + polar(radius, side as f32 / SIDES as f32), colour.to_linear())
            }));
            for side in (0..SIDES).filter(|_| ring > 0) {
                let (here, next) = (first + side, first + (side + 1) % SIDES);
                indices.extend([here, next, here - SIDES, next, next - SIDES, here - SIDES]);
            }
        }
        self
    }

    /// Adds another sketch, scaled and then moved.
    pub fn place(&mut self, other: Self, at: impl Into<Vec2>, scale: f32) -> &mut Self {
        let (at, first) = (at.into(), self.triangles.vertices.len() as u32);
        self.triangles.vertices.extend(
            other
                .triangles
                .vertices
                .into_iter()
                .map(|(point, colour)| (at + point * scale, colour)),
        );
        self.triangles
            .indices
            .extend(other.triangles.indices.into_iter().map(|index| first + index));
        self
    }

    pub fn into_mesh(self) -> Mesh {
        let corners = self
            .triangles
            .vertices
            .iter()
            .map(|(at, colour)| (at.extend(0.0), colour.to_f32_array()));
        let (positions, colours): (Vec<_>, Vec<_>) = corners.unzip();
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
            .with_inserted_indices(Indices::U32(self.triangles.indices))
    }

    /// Each triangle's corners, in the order that they are drawn.
    pub(crate) fn triangles(&self) -> impl Iterator<Item = [(Vec2, LinearRgba); 3]> {
        let VertexBuffers { vertices, indices } = &self.triangles;
        indices.as_chunks().0.iter().map(|corners| corners.map(|index| vertices[index as usize]))
    }
}
