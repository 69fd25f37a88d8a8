//! Any number of copies of a prefab, in one draw for each pass.
//!
//! The engine has no instancing. So one mesh holds the prefab's triangles many times over, and `crowd.shader`
//! fetches each vertex, and each copy's pose, from textures.

mod node;
mod shape;

use crate::{storage::assets::Assets, BadInput};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{
        algebra::{UnitQuaternion, Vector3, Vector4},
        color::Color,
        pool::Handle,
        Uuid,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource},
    plugin::error::GameResult,
    resource::{
        model::ModelResource,
        texture::{
            Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter, TexturePixelKind,
            TextureResource,
        },
    },
    scene::{base::BaseBuilder, graph::Graph, mesh::surface::SurfaceResource, node::Node},
};
use node::PartialMesh;
use shape::Shape;

/// A vertex or a pose, as the texels of a texture.
type Record = [Vector4<f32>; 4];

/// This must match the value in `crowd.shader`.
const RECORDS_A_ROW: usize = 64;

#[derive(Clone, Copy)]
pub struct Pose {
    pub position: Vector3<f32>,
    pub rotation: UnitQuaternion<f32>,
    pub scale: Vector3<f32>,
    /// How far its limbs are through their swing, from -1 to 1.
    pub stride: f32,
    /// Multiplies the tinted meshes' colour, and lights them by `glow`. Other meshes get a little of that.
    pub tint: Color,
    pub glow: f32,
    /// Turns the whole copy white at 1, and grey at -1.
    pub flash: f32,
}

impl Pose {
    pub fn at(position: Vector3<f32>) -> Self {
        let (rotation, scale) = (UnitQuaternion::identity(), Vector3::repeat(1.0));
        Self { position, rotation, scale, stride: 0.0, tint: Color::WHITE, glow: 0.0, flash: 0.0 }
    }
}

pub struct Crowd {
    node: Handle<PartialMesh>,
    shape: Shape,
    height: f32,
    poses: Vec<Record>,
    pose_texture: TextureResource,
    /// Copies that the mesh and the texture have room for.
    capacity: usize,
}

impl Crowd {
    pub fn new(prefab: &ModelResource, graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        let mut material = assets.load::<Material>("data/materials/crowd.material")?.data_ref().clone();
        let (shape, pose_texture) = (Shape::of(prefab), texture_for(1));
        let shape_texture = texture_for(shape.vertices.len());
        fill(&shape_texture, &shape.vertices);
        material.bind("shapeTexture", shape_texture);
        material.bind("poseTexture", pose_texture.clone());
        material.set_property("vertexCount", shape.vertices.len() as i32);
        shape.picture.iter().for_each(|picture| material.bind("diffuseTexture", picture.clone()));
        let node = graph.add_node(Node::new(PartialMesh {
            base: BaseBuilder::new().with_name("Crowd").build_base(),
            surface: SurfaceResource::new_embedded(shape.repeated(1)),
            material: MaterialResource::new_embedded(material),
            triangles: 0,
        }));
        Ok(Self {
            node: node.to_variant(),
            height: shape.height(),
            shape,
            poses: Vec::new(),
            pose_texture,
            capacity: 1,
        })
    }

    /// `path` is relative to `data/prefabs`, without `.rgs`.
    pub fn of_shipped(path: &str, graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        Self::new(&assets.load(format!("data/prefabs/{path}.rgs"))?, graph, assets)
    }

    pub fn without_shadows(self, graph: &mut Graph) -> Self {
        graph[self.node].set_cast_shadows(false);
        self
    }

    /// Returns the distance in metres from the prefab's origin to its top.
    pub fn height(&self) -> f32 {
        self.height
    }

    /// Adds a copy to be drawn in this frame only.
    pub fn add(&mut self, pose: Pose) {
        let tint = pose.tint.as_frgb().push(pose.glow);
        self.poses.push([
            pose.position.push(pose.stride),
            pose.rotation.coords,
            pose.scale.push(pose.flash),
            tint,
        ]);
    }

    /// Hands this frame's copies to the renderer.
    pub fn present(&mut self, graph: &mut Graph) -> GameResult {
        let (mesh, count) = (graph.try_get_mut(self.node)?, self.poses.len());
        if count > self.capacity {
            self.capacity = count.next_power_of_two();
            self.pose_texture = texture_for(self.capacity);
            mesh.material.data_ref().bind("poseTexture", self.pose_texture.clone());
            // A new surface, since the renderer would not notice another buffer in the old one.
            mesh.surface = SurfaceResource::new_embedded(self.shape.repeated(self.capacity));
        }
        mesh.triangles = count * self.shape.triangles.len();
        if count > 0 {
            fill(&self.pose_texture, &self.poses);
        }
        self.poses.clear();
        Ok(())
    }
}

fn texture_for(records: usize) -> TextureResource {
    let rows = records.div_ceil(RECORDS_A_ROW).max(1);
    let kind = TextureKind::Rectangle { width: 4 * RECORDS_A_ROW as u32, height: rows as u32 };
    let bytes = vec![0; rows * RECORDS_A_ROW * size_of::<Record>()];
    let mut texture =
        Texture::from_bytes(kind, TexturePixelKind::RGBA32F, bytes).expect("the bytes fill the texture");
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture)
}

fn fill(texture: &TextureResource, records: &[Record]) {
    let mut texture = texture.data_ref();
    let mut pixels = texture.modify();
    let numbers = records.as_flattened().iter().flat_map(Vector4::as_slice);
    for (bytes, number) in pixels.data_mut().chunks_exact_mut(4).zip(numbers) {
        bytes.copy_from_slice(&number.to_ne_bytes());
    }
}
