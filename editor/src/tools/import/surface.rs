//! The triangles that share a picture and a shader, and how they become one of the engine's surfaces.

use fyrox::{
    core::{
        algebra::{Vector2, Vector3, Vector4},
        math::TriangleDefinition,
    },
    scene::mesh::{
        buffer::{
            TriangleBuffer, VertexAttributeDescriptor, VertexAttributeUsage, VertexBuffer, VertexTrait,
        },
        surface::SurfaceData,
        vertex::StaticVertex,
    },
};
use std::{collections::HashMap, sync::LazyLock};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shading {
    /// Uses the texture alone. Only plain surfaces are merged with the rest of a room.
    Plain,
    /// Multiplies the texture by the vertex colours, and cuts out whatever is less than half opaque.
    Painted,
    /// Like `Painted`, but translucent.
    Glass,
}

impl Shading {
    pub fn shader(self) -> &'static str {
        match self {
            Self::Plain => "shaders/house.shader",
            Self::Painted => "shaders/painted.shader",
            Self::Glass => "shaders/glass.shader",
        }
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Corner {
    pub position: Vector3<f32>,
    pub spot: Vector2<f32>,
    pub normal: Vector3<f32>,
    /// The vertex colour in sRGB, with its opacity.
    pub colour: Vector4<f32>,
}

/// The engine's usual vertex, with a colour in place of its tangent.
impl VertexTrait for Corner {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        static LAYOUT: LazyLock<Vec<VertexAttributeDescriptor>> = LazyLock::new(|| {
            let mut layout = Vec::from_iter(
                StaticVertex::layout().iter().map(|usual| VertexAttributeDescriptor { ..*usual }),
            );
            layout[3].usage = VertexAttributeUsage::Color;
            layout
        });
        &LAYOUT
    }
}

/// Builds a surface from three corners per triangle, merging identical corners into one vertex.
pub fn welded(corners: impl Iterator<Item = Corner>, shading: Shading) -> SurfaceData {
    let (mut vertices, mut known) = (Vec::new(), HashMap::new());
    let indices = Vec::from_iter(corners.map(|corner| {
        let Corner { position, spot, normal, colour } = corner;
        let key = (
            position.map(f32::to_bits),
            spot.map(f32::to_bits),
            normal.map(f32::to_bits),
            colour.map(f32::to_bits),
        );
        *known.entry(key).or_insert_with(|| {
            vertices.push(corner);
            vertices.len() as u32 - 1
        })
    }));
    let triangles = indices.as_chunks().0.iter().map(|&corners| TriangleDefinition(corners)).collect();
    let plain =
        |corner: &Corner| StaticVertex::from_pos_uv_normal(corner.position, corner.spot, corner.normal);
    let buffer = match shading {
        Shading::Plain => VertexBuffer::new(vertices.len(), vertices.iter().map(plain).collect()),
        Shading::Painted | Shading::Glass => VertexBuffer::new(vertices.len(), vertices),
    };
    SurfaceData::new(buffer.expect("the count is the vector's own"), TriangleBuffer::new(triangles))
}
