//! A vertex of half the usual size: it has no tangent, and its normal is three bytes.

use fyrox::{
    core::algebra::{Vector2, Vector3},
    scene::mesh::{
        buffer::{
            VertexAttributeDataType::{self, F32, U8},
            VertexAttributeDescriptor, VertexAttributeUsage, VertexTrait,
        },
        vertex::StaticVertex,
    },
};

#[derive(Clone, Copy)]
#[repr(C)]
pub struct PackedVertex {
    position: Vector3<f32>,
    tex_coord: Vector2<f32>,
    /// 127 stands for 0. The last byte is 0, where a shader reads 1 from an ordinary normal.
    normal: [u8; 4],
}

impl PackedVertex {
    pub fn of(vertex: &StaticVertex) -> Self {
        let normal = vertex.normal.map(|part| (127.0 * (part + 1.0)).round() as u8).push(0).into();
        Self { position: vertex.position, tex_coord: vertex.tex_coord, normal }
    }
}

const fn attribute(
    usage: VertexAttributeUsage,
    data_type: VertexAttributeDataType,
    size: u8,
    shader_location: u8,
) -> VertexAttributeDescriptor {
    VertexAttributeDescriptor { usage, data_type, size, divisor: 0, shader_location, normalized: false }
}

impl VertexTrait for PackedVertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const LAYOUT: [VertexAttributeDescriptor; 3] = [
            attribute(VertexAttributeUsage::Position, F32, 3, 0),
            attribute(VertexAttributeUsage::TexCoord0, F32, 2, 1),
            attribute(VertexAttributeUsage::Normal, U8, 4, 2),
        ];
        &LAYOUT
    }
}
