//! Reads an arena out of a scene. The editor uses this too, to outline what the rules will see.

use super::scripts::{Bounds, Crab, Current, Obstacle, Oyster, Reef, Spawner};
use crate::{
    arcade::DioramaCamera,
    game_api::prelude::*,
    scripts::{self, check_range, fault, of_prefab, only, scripted},
};
use fyrox::resource::model::ModelResource;
use rules::{
    ground::{yaw_of, Footprint},
    shell_shot::{self, stranded_spawner, Arena, Rock, ShellShotTuning},
};

const SIDE_RANGE: [f32; 2] = [6.0, 100.0];
const MOST_ARENAS: usize = 16;
const MOST_SPAWNERS: usize = 64;
const MOST_OBSTACLES: usize = 500;

/// A node's world scale along its own x and z axes.
fn scale_of(node: &Node) -> Vec2 {
    Vec2::new(node.side_vector().norm(), node.look_vector().norm())
}

pub fn playfield(node: &Node, bounds: &Bounds) -> Footprint {
    Footprint {
        centre: node.global_position().xz(),
        half_size: bounds.size.component_mul(&scale_of(node)) / 2.0,
        yaw: 0.0,
    }
}

pub fn rock(node: &Node, obstacle: &Obstacle) -> Rock {
    Rock { centre: node.global_position().xz(), radius: *obstacle.radius * scale_of(node).x }
}

pub fn current(node: &Node, current: &Current) -> shell_shot::Current {
    let half_size = current.size.component_mul(&scale_of(node)) / 2.0;
    let area =
        Footprint { centre: node.global_position().xz(), half_size, yaw: yaw_of(node.look_vector().xz()) };
    shell_shot::Current { area, speed: *current.speed }
}

/// The Bounds node that is nearest to a place.
pub fn bounds_near(graph: &Graph, place: Vec3) -> Option<Handle<Node>> {
    let gaps =
        scripted::<Bounds>(graph).map(|(handle, node, _)| (handle, (node.global_position() - place).norm()));
    gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|nearest| nearest.0)
}

/// Reads and validates the whole level. The first arena is the one that the oyster stands in, and the error is the
/// first reason why this preset cannot play it.
pub fn arenas(graph: &Graph, file: &Path, tuning: &ShellShotTuning) -> Result<Vec<Arena>, BadInput> {
    let mut all = Vec::from_iter(scripted::<Bounds>(graph));
    if all.is_empty() {
        all.push(only::<Bounds>(graph, file)?);
    }
    if let Some((_, node, _)) = all.get(MOST_ARENAS) {
        return Err(fault(
            file,
            node,
            format!("it is beyond the limit of {MOST_ARENAS} arenas"),
            "Remove some.",
        ));
    }
    let (_, start, _) = scripts::start::<Oyster>(graph, file, "data/prefabs/reef/oyster.rgs")?;
    all.sort_by_key(|bounds| Some(bounds.0) != bounds_near(graph, start.global_position()));
    let arenas = all
        .iter()
        .map(|&bounds| arena(graph, file, tuning, bounds, (start, all[0].1)))
        .collect::<Result<_, _>>()?;
    // Only the view needs these, but checking here makes a headless run refuse the same levels.
    Prefabs::find(graph, file, tuning)?;
    DioramaCamera::find(graph, file)?;
    Ok(arenas)
}

/// The oyster starts at the same place in every arena as it does in `home`.
fn arena(
    graph: &Graph,
    file: &Path,
    tuning: &ShellShotTuning,
    (handle, bounds_node, bounds): (Handle<Node>, &Node, &Bounds),
    (start, home): (&Node, &Node),
) -> Result<Arena, BadInput> {
    let field = playfield(bounds_node, bounds);
    for half in &field.half_size {
        check_range(file, bounds_node, "size", half * 2.0, SIDE_RANGE)?;
    }
    let is_own = |node: &Node| bounds_near(graph, node.global_position()) == Some(handle);
    let mut arena = Arena {
        name: bounds_node.name_owned(),
        min: field.centre - field.half_size,
        max: field.centre + field.half_size,
        start: start.global_position().xz() + (field.centre - home.global_position().xz()),
        start_yaw: yaw_of(start.look_vector().xz()),
        ..Arena::default()
    };
    for (_, node, obstacle) in scripted::<Obstacle>(graph).filter(|found| is_own(found.1)) {
        if arena.rocks.len() == MOST_OBSTACLES {
            return Err(fault(
                file,
                node,
                format!("it is beyond the limit of {MOST_OBSTACLES} obstacles"),
                "Remove some.",
            ));
        }
        arena.rocks.push(rock(node, obstacle));
        check_range(file, node, "radius", rock(node, obstacle).radius, [0.01, 50.0])?;
    }
    for (_, node, script) in scripted::<Current>(graph).filter(|found| is_own(found.1)) {
        let current = current(node, script);
        check_range(file, node, "speed", current.speed, [0.0, 15.0])?;
        current
            .area
            .half_size
            .iter()
            .try_for_each(|half| check_range(file, node, "size", half * 2.0, [0.1, 200.0]).map(drop))?;
        arena.currents.push(current);
    }

    let spawners: Vec<&Node> =
        scripted::<Spawner>(graph).map(|(_, node, _)| node).filter(|node| is_own(node)).collect();
    if spawners.is_empty() {
        return Err(BadInput::new(
            file,
            "the level has no spawner",
            "Place data/prefabs/reef/burrow.rgs where crabs should dig out.",
        ));
    }
    if let Some(node) = spawners.get(MOST_SPAWNERS) {
        return Err(fault(
            file,
            node,
            format!("it is beyond the limit of {MOST_SPAWNERS} spawners"),
            "Remove some.",
        ));
    }
    if let Some(node) = spawners
        .iter()
        .chain([&start])
        .filter(|node| is_own(node))
        .find(|node| arena.clearance(node.global_position().xz()) <= 0.0)
    {
        return Err(fault(
            file,
            node,
            "it is outside the bounds or inside an obstacle",
            "Move it onto open sand.",
        ));
    }
    if !is_own(start) {
        arena.start = arena.pushed_clear(arena.start, tuning.oyster.radius);
    }
    arena.spawners = spawners.iter().map(|node| node.global_position().xz()).collect();
    if let Some(index) = stranded_spawner(&arena, tuning.widest_crab()) {
        let remedy = format!(
            "Leave a gap of {:.1} m or more between the obstacles.",
            2.0 * tuning.widest_crab() + 0.4
        );
        return Err(fault(file, spawners[index], "its crabs have no way to the start", &remedy));
    }
    Ok(arena)
}

/// The prefabs that the view draws with.
pub struct Prefabs {
    /// The prefab and script of each kind of crab, in the order of the preset's `crabs`.
    pub crabs: Vec<(ModelResource, Crab)>,
    pub pearl: ModelResource,
    pub shell: ModelResource,
}

impl Prefabs {
    pub fn find(graph: &Graph, file: &Path, tuning: &ShellShotTuning) -> Result<Self, BadInput> {
        let (_, node, reef) = only::<Reef>(graph, file)?;
        let crabs = tuning.crabs.iter().map(|kind| {
            let mut looks = reef
                .crab_prefabs
                .iter()
                .flatten()
                .filter_map(|prefab| Some((prefab.clone(), of_prefab::<Crab>(prefab)?)));
            looks.find(|(_, crab)| *crab.kind == kind.name).ok_or_else(|| {
                let cause = format!("`crab_prefabs` has no `{}`, which the preset's `crabs` name", kind.name);
                fault(
                    file,
                    node,
                    cause,
                    "Add that crab's prefab to the list, or correct the name in the preset.",
                )
            })
        });
        let linked = |field: &str, link: &Option<ModelResource>| {
            link.clone().ok_or_else(|| {
                fault(file, node, format!("`{field}` is empty"), "Link a prefab from data/prefabs/reef.")
            })
        };
        Ok(Self {
            crabs: crabs.collect::<Result<_, _>>()?,
            pearl: linked("pearl_prefab", &reef.pearl_prefab)?,
            shell: linked("shell_prefab", &reef.shell_prefab)?,
        })
    }
}
