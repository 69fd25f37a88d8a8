//! Any number of copies of a prefab, in one draw for each pass.
//!
//! The engine has no instancing. So one mesh holds the prefab many times over, and `crowd.shader`
//! fetches each copy's pose from a texture.

use super::Figure;
use crate::{files::assets::Assets, scripts, BadInput};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{
        algebra::{Point3, UnitQuaternion, Vector3, Vector4},
        color::Color,
        math::TriangleDefinition,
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
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            buffer::{TriangleBuffer, VertexAttributeUsage, VertexBuffer, VertexReadTrait},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::AnimatedVertex,
            Mesh, MeshBuilder,
        },
    },
};

/// The texture has so many texels for each copy, and so many copies to a row. `crowd.shader` knows both.
const TEXELS: usize = 4;
const COPIES_A_ROW: usize = 4;
/// More than fit on a screen, in the 1,024 rows that OpenGL 3.3 promises.
const MOST_COPIES: usize = 4096;

#[derive(Clone, Copy)]
pub struct Pose {
    pub position: Vector3<f32>,
    pub rotation: UnitQuaternion<f32>,
    pub scale: Vector3<f32>,
    /// How far its limbs are through their swing, from -1 to 1.
    pub stride: f32,
    /// Multiplies the tinted meshes, and lights them by `glow`. The others get a little of that.
    pub tint: Color,
    pub glow: f32,
    /// Turns all of it white at 1, and grey at -1.
    pub flash: f32,
}

impl Pose {
    pub fn at(position: Vector3<f32>) -> Self {
        let (rotation, scale) = (UnitQuaternion::identity(), Vector3::repeat(1.0));
        Self { position, rotation, scale, stride: 0.0, tint: Color::WHITE, glow: 0.0, flash: 0.0 }
    }
}

pub struct Crowd {
    node: Handle<Mesh>,
    /// One copy. Its `tangent` holds its limb's pivot and whether it is tinted, and its
    /// `bone_weights` the limb's swing and the number of the copy.
    vertices: Vec<AnimatedVertex>,
    triangles: Vec<TriangleDefinition>,
    height: f32,
    surface: SurfaceResource,
    material: MaterialResource,
    poses: TextureResource,
    texels: Vec<Vector4<f32>>,
    /// Copies that the mesh has vertices for, and triangles for.
    capacity: usize,
    drawn: usize,
}

impl Crowd {
    pub fn new(prefab: &ModelResource, graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        let mut material = assets.load::<Material>("data/materials/crowd.material")?.data_ref().clone();
        let (vertices, triangles) = read(prefab, &mut material);
        let material = MaterialResource::new_embedded(material);
        let surface = empty_surface(Vec::new());
        let base = BaseBuilder::new().with_name("Crowd").with_frustum_culling(false).with_visibility(false);
        let node = MeshBuilder::new(base).build(graph);
        let poses = pose_texture(COPIES_A_ROW);
        let height = vertices.iter().map(|vertex| vertex.position.y).fold(0.0, f32::max);
        Ok(Self {
            node,
            height,
            vertices,
            triangles,
            surface,
            material,
            poses,
            texels: Vec::new(),
            capacity: 0,
            drawn: 0,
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

    /// Metres from its origin to its top.
    pub fn height(&self) -> f32 {
        self.height
    }

    /// For this frame only.
    pub fn add(&mut self, pose: Pose) {
        if self.texels.len() < MOST_COPIES * TEXELS {
            let tint = pose.tint.as_frgb().push(pose.glow);
            self.texels.extend([
                pose.position.push(pose.stride),
                pose.rotation.coords,
                pose.scale.push(pose.flash),
                tint,
            ]);
        }
    }

    /// Hands this frame's copies to the renderer.
    pub fn present(&mut self, graph: &mut Graph) -> GameResult {
        let count = self.texels.len() / TEXELS;
        if count > self.capacity {
            self.grow_to(count.next_power_of_two().max(COPIES_A_ROW));
            let surface = SurfaceBuilder::new(self.surface.clone()).with_material(self.material.clone());
            graph.try_get_mut(self.node)?.set_surfaces(vec![surface.build()]);
        }
        if std::mem::replace(&mut self.drawn, count) != count {
            let firsts = (0..count).map(|copy| (copy * self.vertices.len()) as u32);
            let triangles = firsts.flat_map(|first| {
                self.triangles
                    .iter()
                    .map(move |corners| TriangleDefinition(corners.0.map(|corner| first + corner)))
            });
            self.surface.data_ref().geometry_buffer.set_triangles(triangles.collect());
        }
        if count > 0 {
            let mut texture = self.poses.data_ref();
            let (mut pixels, numbers) = (texture.modify(), self.texels.iter().flatten());
            pixels
                .data_mut()
                .chunks_exact_mut(4)
                .zip(numbers)
                .for_each(|(bytes, number)| bytes.copy_from_slice(&number.to_ne_bytes()));
        }
        self.texels.clear();
        graph.try_get_mut(self.node)?.set_visibility(count > 0 && !self.triangles.is_empty());
        Ok(())
    }

    fn grow_to(&mut self, capacity: usize) {
        let copies = (0..capacity).flat_map(|copy| {
            self.vertices.iter().map(move |&vertex| {
                let [x, y, z, _] = vertex.bone_weights;
                AnimatedVertex { bone_weights: [x, y, z, copy as f32], ..vertex }
            })
        });
        // A new surface, since the renderer would not notice another buffer in the old one.
        self.surface = empty_surface(copies.collect());
        (self.capacity, self.drawn) = (capacity, 0);
        self.poses = pose_texture(capacity);
        self.material.data_ref().bind("poseTexture", self.poses.clone());
    }
}

/// With these vertices, and no triangles yet.
fn empty_surface(vertices: Vec<AnimatedVertex>) -> SurfaceResource {
    let buffer = VertexBuffer::new(vertices.len(), vertices).expect("the count is the vector's own");
    SurfaceResource::new_embedded(SurfaceData::new(buffer, TriangleBuffer::default()))
}

fn pose_texture(copies: usize) -> TextureResource {
    let kind = TextureKind::Rectangle {
        width: (TEXELS * COPIES_A_ROW) as u32,
        height: (copies / COPIES_A_ROW) as u32,
    };
    let bytes = vec![0; copies * TEXELS * size_of::<Vector4<f32>>()];
    let mut texture =
        Texture::from_bytes(kind, TexturePixelKind::RGBA32F, bytes).expect("the bytes fill the texture");
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture)
}

/// All of a prefab's visible meshes as one. `material` takes the picture of the last.
fn read(prefab: &ModelResource, material: &mut Material) -> (Vec<AnimatedVertex>, Vec<TriangleDefinition>) {
    let figure = scripts::of_prefab::<Figure>(prefab).unwrap_or_default();
    let (mut vertices, mut triangles, model) = (Vec::new(), Vec::new(), prefab.data_ref());
    let nodes = model.as_loaded_ref().into_iter().flat_map(|model| model.get_scene().graph.pair_iter());
    for (handle, mesh) in nodes.filter_map(|(handle, node)| {
        Some((handle, node.cast::<Mesh>().filter(|mesh| mesh.global_visibility())?))
    }) {
        let placement = mesh.global_transform();
        let swing = figure
            .limbs
            .iter()
            .find(|limb| limb.mesh == handle)
            .map_or(Vector3::zeros(), |limb| limb.swing.map(f32::to_radians));
        for surface in mesh.surfaces().iter().filter(|surface| surface.data_ref().is_ok()) {
            if let Some(picture) =
                surface.material().data_ref().as_loaded_ref().and_then(|own| own.texture("diffuseTexture"))
            {
                material.bind("diffuseTexture", picture);
            }
            let (data, first) = (surface.data_ref().data_ref(), vertices.len() as u32);
            triangles.extend(
                data.geometry_buffer
                    .iter()
                    .map(|corners| TriangleDefinition(corners.0.map(|corner| first + corner))),
            );
            vertices.extend(data.vertex_buffer.iter().map(|vertex| {
                let vector = |usage| vertex.read_3_f32(usage).unwrap_or_default();
                AnimatedVertex {
                    position: placement
                        .transform_point(&Point3::from(vector(VertexAttributeUsage::Position)))
                        .coords,
                    tex_coord: vertex.read_2_f32(VertexAttributeUsage::TexCoord0).unwrap_or_default(),
                    normal: placement.transform_vector(&vector(VertexAttributeUsage::Normal)),
                    tangent: mesh.global_position().push(f32::from(figure.tinted.contains(&handle))),
                    bone_weights: swing.push(0.0).into(),
                    bone_indices: [0; 4],
                }
            }));
        }
    }
    (vertices, triangles)
}
