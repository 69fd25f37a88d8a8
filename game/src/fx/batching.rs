//! Merges meshes that never move. The engine has no instancing, so each costs a draw per pass,
//! and its own static batching loses the bounding box that culling needs.

use super::{packed_vertex::PackedVertex, Drift};
use fyrox::{
    core::{
        algebra::{Point3, Vector4},
        math::TriangleDefinition,
        pool::Handle,
    },
    graph::SceneGraph,
    material::MaterialResource,
    scene::{
        animation::AnimationPlayer,
        base::BaseBuilder,
        collider::BitMask,
        graph::Graph,
        mesh::{
            buffer::{TriangleBuffer, VertexAttributeUsage, VertexBuffer, VertexReadTrait},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
            Mesh, MeshBuilder, RenderPath,
        },
        node::Node,
    },
};

struct Batch {
    material: MaterialResource,
    vertices: Vec<StaticVertex>,
    triangles: Vec<TriangleDefinition>,
}

/// Adds one mesh, with a surface per material, that is drawn in place of all of `meshes`.
pub fn merge(graph: &mut Graph, name: &str, meshes: &[Handle<Node>]) {
    merged(graph, name, meshes);
}

/// Works like [`merge`], and returns the new mesh.
pub fn merged(graph: &mut Graph, name: &str, meshes: &[Handle<Node>]) -> Handle<Mesh> {
    merged_with(graph, name, meshes, |_| false)
}

/// Works like [`merged`]. The vertices of a material whose shader `reads_packed` ones take half the memory.
pub fn merged_with(
    graph: &mut Graph,
    name: &str,
    meshes: &[Handle<Node>],
    reads_packed: impl Fn(&MaterialResource) -> bool,
) -> Handle<Mesh> {
    let mut batches: Vec<Batch> = Vec::new();
    for &handle in meshes {
        let Some(mesh) =
            graph.try_get_mut_of_type::<Mesh>(handle).ok().filter(|mesh| !has_vertex_colours(mesh))
        else {
            continue;
        };
        // Hide the mesh instead of removing it, since it may have children or be a collider's shape.
        mesh.render_mask.set_value_and_mark_modified(BitMask(0));
        for surface in mesh.surfaces().iter().filter(|surface| surface.data_ref().is_ok()) {
            let index =
                batches.iter().position(|batch| batch.material == *surface.material()).unwrap_or_else(|| {
                    batches.push(Batch {
                        material: surface.material().clone(),
                        vertices: Vec::new(),
                        triangles: Vec::new(),
                    });
                    batches.len() - 1
                });
            batches[index].add(&surface.data_ref().data_ref(), mesh);
        }
    }
    let surfaces = batches.into_iter().filter_map(|batch| {
        let vertices = match reads_packed(&batch.material) {
            true => {
                VertexBuffer::new(batch.vertices.len(), batch.vertices.iter().map(PackedVertex::of).collect())
            }
            false => VertexBuffer::new(batch.vertices.len(), batch.vertices),
        }
        .ok()?;
        let data = SurfaceData::new(vertices, TriangleBuffer::new(batch.triangles));
        Some(SurfaceBuilder::new(SurfaceResource::new_embedded(data)).with_material(batch.material).build())
    });
    MeshBuilder::new(BaseBuilder::new().with_name(name)).with_surfaces(surfaces.collect()).build(graph)
}

/// Returns the opaque, visible meshes under a node, skipping each branch for which `moves` is true.
pub fn still_meshes(graph: &Graph, under: Handle<Node>, moves: &impl Fn(&Node) -> bool) -> Vec<Handle<Node>> {
    let node = &graph[under];
    let is_animated = |&child: &Handle<Node>| {
        graph[child].cast::<AnimationPlayer>().is_some_and(|player| player.animations().alive_count() > 0)
    };
    if moves(node)
        || node.has_script::<Drift>()
        || node.children().iter().any(is_animated)
        || !node.visibility()
        || !node.is_enabled()
    {
        return Vec::new();
    }
    let own = node
        .cast::<Mesh>()
        .filter(|mesh| mesh.render_path() == RenderPath::Deferred && mesh.cast_shadows())
        .map(|_| under);
    own.into_iter()
        .chain(node.children().iter().flat_map(|&child| still_meshes(graph, child, moves)))
        .collect()
}

/// A merged mesh cannot hold vertex colours, so a mesh that has them is left unmerged.
fn has_vertex_colours(mesh: &Mesh) -> bool {
    mesh.surfaces().iter().any(|surface| {
        let data = surface.data_ref().data_ref();
        data.as_loaded_ref().is_some_and(|data| data.vertex_buffer.has_attribute(VertexAttributeUsage::Color))
    })
}

impl Batch {
    fn add(&mut self, data: &SurfaceData, mesh: &Mesh) {
        let placement = mesh.global_transform();
        let for_normals = placement.fixed_view::<3, 3>(0, 0).try_inverse().unwrap_or_default().transpose();
        let first = self.vertices.len() as u32;
        self.triangles.extend(
            data.geometry_buffer
                .iter()
                .map(|triangle| TriangleDefinition(triangle.0.map(|corner| first + corner))),
        );
        self.vertices.extend(data.vertex_buffer.iter().map(|vertex| {
            let vector = |usage| vertex.read_3_f32(usage).unwrap_or_default();
            let tangent = vertex.read_4_f32(VertexAttributeUsage::Tangent).unwrap_or(Vector4::w());
            StaticVertex {
                position: placement
                    .transform_point(&Point3::from(vector(VertexAttributeUsage::Position)))
                    .coords,
                tex_coord: vertex.read_2_f32(VertexAttributeUsage::TexCoord0).unwrap_or_default(),
                normal: (for_normals * vector(VertexAttributeUsage::Normal)).normalize(),
                tangent: placement.transform_vector(&tangent.xyz()).push(tangent.w),
            }
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        core::algebra::{Matrix4, Vector3},
        scene::mesh::buffer::{VertexAttributeDescriptor, VertexTrait},
    };

    #[test]
    fn a_mesh_with_vertex_colours_is_left_as_it_is() {
        let mut data = SurfaceData::make_cube(Matrix4::identity());
        let colour = VertexAttributeDescriptor {
            usage: VertexAttributeUsage::Color,
            shader_location: 4,
            ..StaticVertex::layout()[3]
        };
        data.vertex_buffer.modify().add_attribute(colour, [1.0f32; 4]).unwrap();
        let (mut graph, cube) = (Graph::new(), SurfaceBuilder::new(SurfaceResource::new_embedded(data)));
        let cube = MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![cube.build()]).build(&mut graph);
        let all = merged(&mut graph, "All", &[cube.to_base()]);
        assert!(graph[all].surfaces().is_empty() && *graph[cube].render_mask != BitMask(0));
    }

    #[test]
    fn normals_point_outward_wherever_and_however_a_mesh_stands() {
        for (x, yaw) in [(9.0, 0.0), (-9.0, 1.0), (4.0, 3.0)] {
            let mut graph = Graph::new();
            let cube = SurfaceBuilder::new(SurfaceResource::new_embedded(SurfaceData::make_cube(
                Matrix4::identity(),
            )));
            let cube =
                MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![cube.build()]).build(&mut graph);
            let centre = Vector3::new(x, 2.0, -x);
            graph[cube].set_position(centre);
            graph[cube].set_rotation_y(yaw);
            graph.update_hierarchical_data();
            let mut batch =
                Batch { material: Default::default(), vertices: Vec::new(), triangles: Vec::new() };
            batch.add(&graph[cube].surfaces()[0].data_ref().data_ref(), &graph[cube]);
            assert_eq!(batch.vertices.len(), 24);
            assert!(batch
                .vertices
                .iter()
                .all(|vertex| vertex.normal.dot(&(vertex.position - centre)) > 0.49));
        }
    }
}
