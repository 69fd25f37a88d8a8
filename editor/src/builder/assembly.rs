//! Turns the parts of a blueprint into nodes.

use super::{
    blueprint::{Blueprint, Finish, Part},
    transaction::{child_named, load, local_pose},
    Refusal, Transaction,
};
use crate::draft::nodes::{at, attach, box_collider, dress, fixed_body, named, pivot, point_light};
use fyrox::{
    core::math::TriangleDefinition,
    material::MaterialResource,
    resource::model::ModelResourceExtension,
    scene::{
        base::BaseBuilder,
        collider::{Collider, ColliderShape},
        mesh::{
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
            MeshBuilder,
        },
    },
};
use game::{game_api::prelude::*, games::mansion::scripts::Door};

const MOONLIGHT: Color = Color::opaque(0xa8, 0xc4, 0xff);

/// Builds again each group whose parts are not what they were.
pub fn rebuild(before: &Blueprint, after: &Blueprint, level: &mut Transaction) -> Result<(), Refusal> {
    for (&(owner, name), parts) in
        after.iter().filter(|(group, parts)| before.get(group).map_or(!parts.is_empty(), |old| old != *parts))
    {
        // A secret panel's wall is its leaf. The panel is solid only while it is locked, as any door is.
        let leaf = level.graph()[owner].try_get_script::<Door>().map(|door| *door.left_leaf);
        let parent = leaf.filter(|&leaf| level.graph().is_valid_handle(leaf)).unwrap_or(owner);
        child_named(level.graph(), parent, name).into_iter().for_each(|old| level.remove(old));
        if parts.is_empty() {
            continue;
        }
        let group = level.add(pivot(name), parent);
        parts.iter().try_for_each(|part| build(part, group, leaf.is_none(), level))?;
        level.scene.graph.update_hierarchical_data_for_descendants(group);
    }
    Ok(())
}

fn material(finish: &Finish, assets: &Assets) -> Result<MaterialResource, Refusal> {
    match finish {
        Finish::Own(material) => Ok(material.clone()),
        Finish::Shipped(name) => load(format!("data/materials/{name}.material"), assets),
    }
}

/// The group is new, so undoing takes it away whole and nothing below it need be recorded.
fn build(part: &Part, group: Handle<Node>, is_solid: bool, level: &mut Transaction) -> Result<(), Refusal> {
    let (node, place, yaw) = match part {
        Part::Kit { name, place, yaw, stretch, paper } => {
            let node = level.prefab(&format!("house/{name}"))?.instantiate(level.scene);
            let graph = &mut level.scene.graph;
            if let Some(paper) = paper {
                let mesh = named(graph, node, "Paper");
                dress(&mut graph[mesh], &[material(paper, level.assets)?]);
            }
            stretch_module(node, *stretch, is_solid, graph);
            (node, *place, *yaw)
        }
        Part::Surface { name, triangles, finish } => {
            let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(surface_of(triangles)))
                .with_material(material(finish, level.assets)?);
            let mesh =
                MeshBuilder::new(BaseBuilder::new().with_name(name)).with_surfaces(vec![surface.build()]);
            (level.scene.graph.add_node(mesh.build_node()), Vec3::zeros(), 0.0)
        }
        Part::Block { footprint, heights: [bottom, top] } => {
            let graph = &mut level.scene.graph;
            let body = child_named(graph, group, "Colliders")
                .unwrap_or_else(|| attach(graph, group, fixed_body("Colliders")));
            let collider = attach(
                graph,
                body,
                box_collider(Vec3::zeros(), raised(footprint.half_size * 2.0, top - bottom)),
            );
            let (position, rotation) =
                local_pose(&graph[group], raised(footprint.centre, (bottom + top) / 2.0), footprint.yaw);
            graph[collider].local_transform_mut().set_position(position).set_rotation(rotation);
            return Ok(());
        }
        Part::Moonlight { place, radius } => (
            level.scene.graph.add_node(point_light(at("Moonlight", Vec3::zeros()), MOONLIGHT, 1.3, *radius)),
            *place,
            0.0,
        ),
    };
    let graph = &mut level.scene.graph;
    let (position, rotation) = local_pose(&graph[group], place, yaw);
    graph[node].local_transform_mut().set_position(position).set_rotation(rotation);
    graph.link_nodes(node, group);
    Ok(())
}

/// Physics ignores scale, so the colliders are given their new size.
fn stretch_module(module: Handle<Node>, stretch: Vec2, is_solid: bool, graph: &mut Graph) {
    let is_stretched = stretch != Vec2::repeat(1.0);
    if is_stretched {
        graph[module].set_scale(stretch.push(1.0));
    }
    for child in graph[module].children().to_vec() {
        let Some(collider) = graph[child].cast_mut::<Collider>() else { continue };
        if let (ColliderShape::Cuboid(cuboid), true) = (collider.shape().clone(), is_stretched) {
            let half = cuboid.half_extents.component_mul(&stretch.push(1.0));
            collider.set_shape(ColliderShape::cuboid(half.x + 0.001, half.y, half.z));
        }
        if !is_solid {
            collider.set_enabled(false);
        }
    }
}

fn surface_of(triangles: &[[Vec3; 3]]) -> SurfaceData {
    let vertices = Vec::from_iter(triangles.iter().flat_map(|&[a, b, c]| {
        let normal = (b - a).cross(&(c - a)).try_normalize(1e-9).unwrap_or(Vec3::y());
        [a, b, c].map(|corner| StaticVertex::from_pos_uv_normal(corner, Vec2::zeros(), normal))
    }));
    let indices = (0..triangles.len() as u32)
        .map(|triangle| TriangleDefinition([0, 1, 2].map(|corner| 3 * triangle + corner)));
    SurfaceData::new(
        VertexBuffer::new(vertices.len(), vertices).expect("the count is the list's own"),
        TriangleBuffer::new(indices.collect()),
    )
}
