//! Edits of the arcade games' levels.

use super::{
    names::{self, named_nodes},
    outline::check_spot,
    within, NodeRef, Refusal, Transaction,
};
use crate::draft::nodes;
use fyrox::scene::{
    camera::Camera,
    light::directional::{DirectionalLight, FrustumSplitOptions},
};
use game::{
    game_api::prelude::*,
    games::{
        pathlight::scripts::{Dungeon, Runner},
        ricochet::scripts::Tile,
        shell_shot::{
            level_reader,
            scripts::{Bounds, Current, Obstacle, Oyster, Reef, Shoal, Spawner},
        },
        survivors::scripts::Chunk,
    },
    horde::Start,
    scripts::scripted,
};
use rules::ground::Footprint;
use std::mem::swap;

pub fn playfield(graph: &Graph) -> Option<Footprint> {
    scripted::<Bounds>(graph).next().map(|(_, node, bounds)| level_reader::playfield(node, bounds))
}

/// The node that scenery at a spot must be under: the horde games repeat only what is in a tile or a chunk.
pub fn parent_at(spot: Vec2, graph: &Graph, root: Handle<Node>) -> Handle<Node> {
    let squares =
        scripted::<Tile>(graph).map(|found| found.0).chain(scripted::<Chunk>(graph).map(|found| found.0));
    let gap = |square: &Handle<Node>| (graph[*square].global_position().xz() - spot).amax();
    squares.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(root)
}

pub fn start(at: Vec2, yaw: Option<f32>, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let graph = level.graph();
    let is_start = |&node: &Handle<Node>| {
        graph[node].has_script::<Oyster>()
            || graph[node].has_script::<Runner>()
            || graph[node].has_script::<Start>()
    };
    let (known, is_a_dungeon) =
        (named_nodes(graph, level.root).find(is_start), scripted::<Dungeon>(graph).next().is_some());
    let node = known.map_or_else(
        || level.instantiate(if is_a_dungeon { "dungeon/runner" } else { "reef/oyster" }, level.root),
        Ok,
    )?;
    level.put(node, raised(at, 0.0), yaw.unwrap_or(if is_a_dungeon { std::f32::consts::PI } else { 0.0 }));
    Ok(node)
}

pub fn resize(size: Vec2, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let (node, ..) =
        scripted::<Bounds>(level.graph()).next().ok_or("only an arena of Shell Shot has bounds")?;
    size.iter().try_for_each(|&side| within("size", side, 6.0..=100.0).map(drop))?;
    level.transform(node, |transform| _ = transform.set_scale(Vec3::repeat(1.0)));
    level.change_script(node, |bounds: &mut Bounds| *bounds.size = size);
    Ok(node)
}

pub fn include(file: &Path, name: &str, at: Vec2, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let mut other = game::storage::level::load(file, level.assets)
        .map_err(|refusal| format!("{}: {}", file.display(), refusal.cause))?;
    other.graph.update_hierarchical_data();
    playfield(&other.graph)
        .and(playfield(level.graph()))
        .ok_or("both levels must be arenas of Shell Shot")?;
    let (name, at) = (level.unused_name(&names::checked(name)?), check_spot(at)?);
    let water = scripted::<Reef>(&other.graph).next().map(|found| *found.2.water).unwrap_or_default();
    let mut is_wanted =
        |_, node: &Node| !(node.is_camera() || node.is_directional_light() || node.has_script::<Oyster>());
    let mut arrive = |_, node: &mut Node| nodes::set_id(node, fyrox::core::Uuid::new_v4());
    let (group, _) = other.graph.copy_node(
        other.graph.get_root(),
        &mut level.scene.graph,
        false,
        &mut is_wanted,
        &mut arrive,
        &mut |_, _, _| {},
    );
    let graph = &mut level.scene.graph;
    for node in Vec::from_iter(graph.traverse_handle_iter(group)) {
        if let Some(bounds) = graph[node].try_get_script_mut::<Bounds>() {
            *bounds.water = water;
            graph[node].set_name(&name);
        } else if graph[node].has_script::<Reef>() {
            graph[node].remove_all_scripts();
            graph[node].set_name("Details");
        }
    }
    graph[group].set_name(format!("{name} arena"));
    graph[group].set_position(raised(at, 0.0));
    Ok(level.adopt(group, level.root))
}

pub fn replace(
    prefab: &str,
    with: &str,
    under: Option<&NodeRef>,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let (under, old) = (under.map_or(Ok(level.root), |node| level.find(node))?, level.prefab(prefab)?);
    if super::pieces::is_a_house(level.graph()) {
        return Err("only the pieces of an arena can be replaced".into());
    }
    let graph = level.graph();
    let found = Vec::from_iter(named_nodes(graph, under).filter(|&node| {
        graph[node].is_resource_instance_root() && graph[node].resource().as_ref() == Some(&old)
    }));
    let mut last = Err(format!("no piece there is a `{prefab:.60}`"));
    for node in found {
        let (parent, pose) = (level.graph()[node].parent(), level.graph()[node].local_transform().clone());
        level.remove(node);
        let new = level.instantiate(with, parent)?;
        level.transform(new, |own| {
            _ = own.set_position(**pose.position()).set_rotation(**pose.rotation()).set_scale(**pose.scale())
        });
        last = Ok(new);
    }
    last
}

/// When the bounds have changed, spreads what is inside them, and draws the camera and the reef around them back.
pub fn follow_bounds(before: Option<Footprint>, level: &mut Transaction) {
    let is_sane = |field: &Footprint| field.half_size.iter().all(|half| (3.0..=50.0).contains(half));
    let Some((old, new)) =
        before.filter(is_sane).zip(playfield(level.graph()).filter(is_sane)).filter(|(old, new)| old != new)
    else {
        return;
    };
    let stretch = new.half_size.component_div(&old.half_size);
    let zoom = stretch.max();
    let graph = level.graph();
    let is_placed = |&node: &Handle<Node>| {
        let node = &graph[node];
        node.is_resource_instance_root()
            || node.is_mesh()
            || node.is_camera()
            || node.has_script::<Current>()
            || node.has_script::<Shoal>()
    };
    for node in Vec::from_iter(named_nodes(graph, level.root).filter(is_placed)) {
        let (own, place) = (&level.graph()[node], level.graph()[node].global_position());
        let offset = place.xz() - old.centre;
        let is_in_play = own.has_script::<Obstacle>()
            || own.has_script::<Spawner>()
            || own.has_script::<Oyster>()
            || own.has_script::<Current>();
        // The reef's wall stands on the bounds. From there out everything grows with the camera's distance.
        let beyond = offset - offset.inf(&old.half_size).sup(&-old.half_size);
        let is_backdrop = !is_in_play && (own.is_mesh() || (old.half_size - offset.abs()).min() < 0.5);
        let (is_camera, spot) = (own.is_camera(), (offset - beyond).component_mul(&stretch) + beyond * zoom);
        match is_camera {
            true => level.move_to(node, raised(new.centre + offset * zoom, place.y * zoom)),
            false => {
                level.move_to(node, raised(new.centre + spot, place.y * if is_backdrop { zoom } else { 1.0 }))
            }
        }
        if is_backdrop && !is_camera {
            level.transform(node, |transform| _ = transform.set_scale(**transform.scale() * zoom));
        }
    }
    for node in Vec::from_iter(named_nodes(level.graph(), level.root)) {
        if let Some(mut projection) = level.graph()[node].cast::<Camera>().map(Camera::projection_value) {
            projection.set_z_far(projection.z_far() * zoom);
            projection.set_z_near(projection.z_near() * zoom);
            level.swap(node, projection, |node, projection| {
                swap(node.as_camera_mut().projection_mut(), projection)
            });
        } else if let Some(mut shadows) =
            level.graph()[node].cast::<DirectionalLight>().map(|sun| (*sun.csm_options).clone())
        {
            if let FrustumSplitOptions::Absolute { far_planes } = &mut shadows.split_options {
                *far_planes = far_planes.map(|plane| plane * zoom);
            }
            level.swap(node, shadows, |node, shadows| {
                swap(&mut *node.as_directional_light_mut().csm_options, shadows)
            });
        }
    }
}
