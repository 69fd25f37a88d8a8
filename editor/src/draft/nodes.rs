//! Small helpers for building the nodes of drafted prefabs and scenes.

use super::{
    manifest::{material_names, Manifest},
    Drafter,
};
use fyrox::{
    core::{reflect::Reflect, Uuid},
    material::MaterialResource,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        base::{Base, BaseBuilder, SceneNodeId},
        collider::{ColliderBuilder, ColliderShape},
        light::{point::PointLightBuilder, spot::SpotLightBuilder, BaseLightBuilder},
        mesh::{Mesh, RenderPath},
        pivot::PivotBuilder,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};
use game::{
    fx::{Figure, Limb},
    game_api::prelude::*,
    storage::fingerprint,
};

pub fn at(name: &str, position: Vector3<f32>) -> BaseBuilder {
    turned(name, position, UnitQuaternion::identity())
}

pub fn turned(name: &str, position: Vector3<f32>, rotation: UnitQuaternion<f32>) -> BaseBuilder {
    let transform =
        TransformBuilder::new().with_local_position(position).with_local_rotation(rotation).build();
    BaseBuilder::new().with_name(name).with_local_transform(transform)
}

pub fn about(axis: Vector3<f32>, degrees: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::from_scaled_axis(axis * degrees.to_radians())
}

pub fn attach(graph: &mut Graph, parent: Handle<Node>, node: Node) -> Handle<Node> {
    let handle = graph.add_node(node);
    graph.link_nodes(handle, parent);
    handle
}

pub fn pivot(name: &str) -> Node {
    PivotBuilder::new(BaseBuilder::new().with_name(name)).build_node()
}

pub fn fixed_body(name: &str) -> Node {
    RigidBodyBuilder::new(BaseBuilder::new().with_name(name))
        .with_body_type(RigidBodyType::Static)
        .build_node()
}

pub fn box_collider(centre: Vector3<f32>, size: Vector3<f32>) -> Node {
    // The box is slightly widened, or a ray could slip through the seam between two walls.
    let shape = ColliderShape::cuboid(size.x / 2.0 + 0.001, size.y / 2.0, size.z / 2.0);
    ColliderBuilder::new(at("Collider", centre)).with_shape(shape).build_node()
}

fn light(base: BaseBuilder, colour: Color, intensity: f32) -> BaseLightBuilder {
    BaseLightBuilder::new(base).with_color(colour).with_intensity(intensity).with_scatter_enabled(false)
}

pub fn point_light(base: BaseBuilder, colour: Color, intensity: f32, radius: f32) -> Node {
    PointLightBuilder::new(light(base.with_cast_shadows(false), colour, intensity))
        .with_radius(radius)
        .build_node()
}

/// A light that shines along its node's -y. `cone` is the angle of its core and of its soft edge, in degrees.
pub fn spot_light(
    base: BaseBuilder,
    colour: Color,
    intensity: f32,
    cone: [f32; 2],
    distance: f32,
) -> SpotLightBuilder {
    SpotLightBuilder::new(light(base, colour, intensity))
        .with_hotspot_cone_angle(cone[0].to_radians())
        .with_falloff_angle_delta(cone[1].to_radians())
        .with_distance(distance)
}

/// An empty scene with no skybox and with this root node, which becomes the root of a prefab's instances.
pub fn scene_rooted_at(root: Node) -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let first_root = scene.graph.get_root();
    scene.graph.change_root_node(root);
    scene.graph.remove_node(first_root);
    scene
}

pub fn named(graph: &Graph, under: Handle<Node>, name: &str) -> Handle<Node> {
    graph.find_handle(under, &mut |node| node.name() == name)
}

/// Adds an instance of `data/models/<model>.glb`, wearing the project's materials.
pub fn add_model(
    drafter: &Drafter,
    scene: &mut Scene,
    parent: Handle<Node>,
    model: &str,
) -> Result<Handle<Node>, BadInput> {
    let root = drafter.load::<Model>(&format!("models/{model}.glb"))?.instantiate(scene);
    scene.graph.link_nodes(root, parent);
    let is_ghost = model.starts_with("ghosts/");
    for (node, names) in material_names(model)? {
        let files = names.iter().map(|name| match name.as_str() {
            "wallpaper" => "wallpaper/plum_damask",
            "floor" => "floor/parquet",
            "ceiling" => "ceiling/coffered",
            // These are placeholders, which a cabinet replaces with its own game's pictures.
            "screen" | "marquee" => "glowing_palette",
            "ghost_face" if !is_ghost => "glowing_palette",
            "palette" if model == "reef/oyster" => "hero",
            "palette" if model.starts_with("reef/") => "reef",
            other => other,
        });
        let materials = files
            .map(|file| drafter.load(&format!("materials/{file}.material")))
            .collect::<Result<Vec<_>, _>>()?;
        let node = named(&scene.graph, root, &node);
        dress(&mut scene.graph[node], &materials);
        if let Some(mesh) = scene.graph[node].cast_mut::<Mesh>().filter(|_| is_ghost || names == ["cobweb"]) {
            mesh.set_render_path(RenderPath::Forward);
            mesh.set_cast_shadows(false);
        }
    }
    Ok(root)
}

/// The script that moves a crowd model: limbs swing as in its manifest, and `tinted` meshes take a tint.
pub fn figure(graph: &Graph, model: Handle<Node>, manifest: &Manifest, tinted: &[&str]) -> Figure {
    let limbs = manifest
        .motions
        .iter()
        .map(|motion| Limb { mesh: named(graph, model, &motion.node), swing: motion.rotation });
    Figure {
        limbs: Vec::from_iter(limbs).into(),
        tinted: Vec::from_iter(tinted.iter().map(|name| named(graph, model, name))).into(),
    }
}

/// Overrides a mesh's materials as the Inspector would. Its geometry is still inherited.
pub fn dress(node: &mut Node, materials: &[MaterialResource]) {
    let Some(mesh) = node.cast_mut::<Mesh>() else { return };
    let mut surfaces = mesh.surfaces().to_vec();
    surfaces.iter_mut().zip(materials).for_each(|(surface, material)| surface.set_material(material.clone()));
    mesh.set_surfaces(surfaces);
}

pub fn stable_id(seed: &str) -> Uuid {
    let digits = fingerprint(seed.as_bytes()) + &fingerprint(format!("{seed}/").as_bytes());
    Uuid::parse_str(&digits).unwrap_or_default()
}

/// Replaces the engine's random node ids, which would make every draft differ from the last.
pub fn give_stable_ids(graph: &mut Graph, file: &str) {
    for (handle, node) in graph.pair_iter_mut() {
        set_id(node, stable_id(&format!("{handle}{file}")));
    }
}

/// Sets the id by which snapshots know a node.
pub fn set_id(node: &mut Base, id: Uuid) {
    node.set_field("instance_id", Box::new(SceneNodeId(id)), &mut |_| {});
}
