//! A prefab as `crowd.shader` needs it: its vertices once, in a texture, and its triangles once for each copy.

use crate::{fx::Figure, scripts};
use fyrox::{
    core::{
        algebra::{Point3, Vector3, Vector4},
        math::TriangleDefinition,
    },
    graph::SceneGraph,
    resource::{model::ModelResource, texture::TextureResource},
    scene::mesh::{
        buffer::{
            BytesStorage, TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor,
            VertexAttributeUsage, VertexBuffer, VertexReadTrait,
        },
        surface::SurfaceData,
        Mesh,
    },
};

/// Each vertex of the mesh holds only the index of the copy that it belongs to.
const LAYOUT: [VertexAttributeDescriptor; 1] = [VertexAttributeDescriptor {
    usage: VertexAttributeUsage::Custom0,
    data_type: VertexAttributeDataType::F32,
    size: 1,
    divisor: 0,
    shader_location: 0,
    normalized: false,
}];

#[derive(Default)]
pub struct Shape {
    /// Four texels per vertex: position and u, normal and v, its limb's pivot and a tinted flag, and the
    /// limb's swing.
    pub vertices: Vec<[Vector4<f32>; 4]>,
    pub triangles: Vec<TriangleDefinition>,
    /// The diffuse texture of the last mesh that has one.
    pub picture: Option<TextureResource>,
}

impl Shape {
    /// Combines all of a prefab's visible meshes into one shape.
    pub fn of(prefab: &ModelResource) -> Self {
        let figure = scripts::of_prefab::<Figure>(prefab).unwrap_or_default();
        let (mut shape, model) = (Self::default(), prefab.data_ref());
        let nodes = model.as_loaded_ref().into_iter().flat_map(|model| model.get_scene().graph.pair_iter());
        for (handle, node) in nodes.filter(|(_, node)| node.global_visibility()) {
            let limb = figure.limbs.iter().find(|limb| limb.mesh == handle);
            let swing = limb.map_or(Vector3::zeros(), |limb| limb.swing.map(f32::to_radians));
            if let Some(mesh) = node.cast::<Mesh>() {
                shape.add(mesh, swing, figure.tinted.contains(&handle));
            }
        }
        shape
    }

    fn add(&mut self, mesh: &Mesh, swing: Vector3<f32>, is_tinted: bool) {
        let placement = mesh.global_transform();
        for surface in mesh.surfaces().iter().filter(|surface| surface.data_ref().is_ok()) {
            let picture =
                surface.material().data_ref().as_loaded_ref().and_then(|own| own.texture("diffuseTexture"));
            self.picture = picture.or(self.picture.take());
            let (data, first) = (surface.data_ref().data_ref(), self.vertices.len());
            self.triangles.extend(data.geometry_buffer.iter().map(|triangle| shifted(triangle, first)));
            self.vertices.extend(data.vertex_buffer.iter().map(|vertex| {
                let vector = |usage| vertex.read_3_f32(usage).unwrap_or_default();
                let uv = vertex.read_2_f32(VertexAttributeUsage::TexCoord0).unwrap_or_default();
                let position = Point3::from(vector(VertexAttributeUsage::Position));
                [
                    placement.transform_point(&position).coords.push(uv.x),
                    placement.transform_vector(&vector(VertexAttributeUsage::Normal)).push(uv.y),
                    mesh.global_position().push(f32::from(is_tinted)),
                    swing.push(0.0),
                ]
            }));
        }
    }

    pub fn height(&self) -> f32 {
        self.vertices.iter().map(|[position, ..]| position.y).fold(0.0, f32::max)
    }

    pub fn repeated(&self, copies: usize) -> SurfaceData {
        let (mut numbers, mut triangles) = (
            Vec::with_capacity(copies * self.vertices.len()),
            Vec::with_capacity(copies * self.triangles.len()),
        );
        for copy in 0..copies {
            let first = numbers.len();
            triangles.extend(self.triangles.iter().map(|triangle| shifted(triangle, first)));
            numbers.resize(first + self.vertices.len(), copy as f32);
        }
        let vertices = VertexBuffer::new_with_layout(&LAYOUT, numbers.len(), BytesStorage::new(numbers));
        SurfaceData::new(vertices.expect("each vertex is one number"), TriangleBuffer::new(triangles))
    }
}

fn shifted(triangle: &TriangleDefinition, by: usize) -> TriangleDefinition {
    TriangleDefinition(triangle.0.map(|corner| corner + by as u32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shader_can_tell_each_corners_copy_and_vertex() {
        let triangles = vec![TriangleDefinition([0, 1, 2]), TriangleDefinition([4, 3, 1])];
        let shape = Shape { vertices: vec![Default::default(); 5], triangles, picture: None };
        let mesh = shape.repeated(7);
        assert_eq!(mesh.geometry_buffer.len(), 14);
        for (index, triangle) in mesh.geometry_buffer.iter().enumerate() {
            for (id, vertex) in triangle.0.into_iter().zip(shape.triangles[index % 2].0) {
                let number = mesh.vertex_buffer.raw_data()[4 * id as usize..][..4].try_into().unwrap();
                let copy = f32::from_ne_bytes(number) as u32;
                assert_eq!((copy as usize, id - 5 * copy), (index / 2, vertex));
            }
        }
    }
}
