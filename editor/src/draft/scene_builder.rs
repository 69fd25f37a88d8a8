//! A scene being drafted out of prefab instances.

use super::{
    manifest::{Manifest, Placed},
    nodes::{about, attach, pivot, scene_rooted_at, stable_id, sun, turned},
    Drafter,
};
use fyrox::{
    asset::untyped::ResourceKind,
    core::math::TriangleDefinition,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::{
        base::BaseBuilder,
        camera::{CameraBuilder, Exposure, PerspectiveProjection, Projection},
        light::directional::{CsmOptions, FrustumSplitOptions},
        mesh::{
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
            MeshBuilder,
        },
        EnvironmentLightingSource,
    },
};
use game::game_api::prelude::*;
use std::collections::HashMap;

const AMBIENT: Color = Color::opaque(0x3c, 0x36, 0x62);

pub struct SceneBuilder<'a> {
    pub drafter: &'a Drafter,
    pub scene: Scene,
    taken_names: HashMap<(Handle<Node>, String), u32>,
}

impl<'a> SceneBuilder<'a> {
    pub fn new(drafter: &'a Drafter, name: &str) -> Self {
        let mut scene = scene_rooted_at(pivot(name));
        let options = scene.rendering_options.get_value_mut_and_mark_modified();
        options.ambient_lighting_color = AMBIENT;
        options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
        options.clear_color = Some(Color::BLACK);
        Self { drafter, scene, taken_names: HashMap::new() }
    }

    pub fn place(
        &mut self,
        prefab: &str,
        parent: Handle<Node>,
        position: Vector3<f32>,
        yaw: f32,
    ) -> Result<Handle<Node>, BadInput> {
        let prefab = self.drafter.load::<Model>(&format!("prefabs/{prefab}.rgs"))?;
        // `instantiate_at` does not mark its transform as the instance's own, so it would not be saved.
        let node = prefab.instantiate(&mut self.scene);
        let graph = &mut self.scene.graph;
        graph[node].local_transform_mut().set_position(position).set_rotation(about(Vector3::y(), yaw));
        graph.link_nodes(node, parent);
        let name = graph[node].name_owned();
        let count = self.taken_names.entry((parent, name.clone())).or_default();
        *count += 1;
        if *count > 1 {
            graph[node].set_name(format!("{name} {count}"));
        }
        Ok(node)
    }

    /// Places the models of a set in `editor/art/manifests/sets`. `parent` picks each model's parent node.
    pub fn dress(&mut self, set: &str, parent: impl Fn(&Manifest) -> Handle<Node>) -> Result<(), BadInput> {
        for placed in Placed::read_set(set)? {
            let parent = parent(&Manifest::read(&placed.model)?);
            let node =
                self.place(&placed.model, parent, Vector3::new(placed.x, placed.y, placed.z), placed.yaw)?;
            if placed.scale != 1.0 {
                self.scene.graph[node].set_uniform_scale(placed.scale);
            }
        }
        Ok(())
    }

    pub fn set_ambient(&mut self, colour: Color) {
        self.scene.rendering_options.get_value_mut_and_mark_modified().ambient_lighting_color = colour;
    }

    /// Adds an empty node under the root, for grouping other nodes.
    pub fn group(&mut self, name: &str) -> Handle<Node> {
        let root = self.scene.graph.get_root();
        attach(&mut self.scene.graph, root, pivot(name))
    }

    /// Adds a horizontal rectangle between two corners, with a material from `data/materials/ground`.
    pub fn ground(&mut self, material: &str, [min, max]: [Vector2<f32>; 2]) -> Result<(), BadInput> {
        let corners = [(min.x, min.y), (min.x, max.y), (max.x, max.y), (max.x, min.y)];
        let vertices = corners.map(|(x, z)| {
            StaticVertex::from_pos_uv_normal(Vector3::new(x, 0.0, z), Vector2::zeros(), Vector3::y())
        });
        let vertices =
            VertexBuffer::new(vertices.len(), vertices.into()).expect("the count is the array's own");
        let triangles =
            TriangleBuffer::new(vec![TriangleDefinition([0, 1, 2]), TriangleDefinition([0, 2, 3])]);
        let data = SurfaceResource::new_ok(
            stable_id(material),
            ResourceKind::Embedded,
            SurfaceData::new(vertices, triangles),
        );
        let surface = SurfaceBuilder::new(data)
            .with_material(self.drafter.load(&format!("materials/ground/{material}.material"))?);
        MeshBuilder::new(BaseBuilder::new().with_name("Ground"))
            .with_surfaces(vec![surface.build()])
            .build(&mut self.scene.graph);
        Ok(())
    }

    /// Adds a camera at `eye` that looks at `target`, which is below it and towards -z. `fov` is in degrees.
    pub fn camera(
        &mut self,
        eye: Vector3<f32>,
        target: Vector3<f32>,
        fov: f32,
        [z_near, z_far]: [f32; 2],
        exposure: f32,
    ) {
        let rotation = UnitQuaternion::face_towards(&(target - eye), &Vector3::y());
        // The builder's own `with_fov` and its like have no effect.
        let projection =
            Projection::Perspective(PerspectiveProjection { fov: fov.to_radians(), z_near, z_far });
        let camera = CameraBuilder::new(turned("Camera", eye, rotation)).with_projection(projection);
        camera.with_exposure(Exposure::Manual(exposure)).build(&mut self.scene.graph);
    }

    /// Adds sunlight from the upper left. Its three shadow maps end at `splits` metres from the camera.
    pub fn sun(&mut self, name: &str, colour: Color, intensity: f32, splits: [f32; 3]) {
        let mut shadows = CsmOptions::default();
        shadows.split_options = FrustumSplitOptions::Absolute { far_planes: splits };
        shadows.set_shadow_bias(0.002);
        let base = turned(
            name,
            Vector3::new(-6.0, 12.0, 0.0),
            about(Vector3::z(), 32.0) * about(Vector3::x(), -12.0),
        );
        sun(base, colour, intensity).with_csm_options(shadows).build(&mut self.scene.graph);
    }

    /// Loads the named prefabs, in the form that a script's list field holds.
    pub fn prefabs(
        &self,
        names: impl IntoIterator<Item = String>,
    ) -> Result<Vec<Option<ModelResource>>, BadInput> {
        names.into_iter().map(|name| self.drafter.load(&format!("prefabs/{name}.rgs")).map(Some)).collect()
    }
}
