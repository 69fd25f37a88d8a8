//! Reads a stage out of a scene.

pub use super::prefabs::Prefabs;

use super::scripts::{Barrier, Chunk, SlowGround, Wasteland};
use crate::{
    game_api::prelude::*,
    horde::frame_and_start,
    scripts::{check_range, fault, only, scripted},
};
use fyrox::core::{algebra::Matrix4, math::Matrix4Ext};
use rules::{
    ground::{yaw_of, Footprint},
    horde::{Marsh, Plot, Terrain},
    survivors::{Field, Stage},
};

/// The least thickness of a barrier in metres. A dash would pass through anything thinner.
const LEAST_THICKNESS: f32 = 1.0;
const MOST_CHUNKS: usize = 64;
/// The most barriers and patches of slow ground that one chunk may hold in total.
const MOST_FEATURES: usize = 200;

pub fn stage(graph: &Graph, file: &Path) -> Result<Stage, BadInput> {
    frame_and_start(graph, file).map(|(frame, start)| Stage { frame, start })
}

pub fn barrier(placement: &Matrix4<f32>, script: &Barrier) -> Footprint {
    let size = script.size.component_mul(&Vec2::new(placement.side().norm(), placement.look().norm()));
    Footprint {
        centre: placement.position().xz(),
        half_size: size.sup(&Vec2::repeat(LEAST_THICKNESS)) / 2.0,
        yaw: yaw_of(placement.look().xz()),
    }
}

pub fn marsh(placement: &Matrix4<f32>, script: &SlowGround) -> Marsh {
    Marsh {
        centre: placement.position().xz(),
        radius: *script.radius * placement.side().norm(),
        pace: *script.pace,
    }
}

/// Returns the chunk that a node is in, and the node's transform when that chunk lies at the origin.
fn place_in_chunk(mut handle: Handle<Node>, graph: &Graph) -> Option<(Handle<Node>, Matrix4<f32>)> {
    let mut placement = Matrix4::identity();
    while graph.is_valid_handle(handle) {
        let (node, local) = (&graph[handle], graph[handle].local_transform());
        if node.has_script::<Chunk>() {
            return Some((
                handle,
                local.rotation().to_homogeneous()
                    * Matrix4::new_nonuniform_scaling(local.scale())
                    * placement,
            ));
        }
        (placement, handle) = (local.matrix() * placement, node.parent());
    }
    None
}

pub fn field(graph: &Graph, file: &Path) -> Result<Field, BadInput> {
    let (_, main, wasteland) = only::<Wasteland>(graph, file)?;
    let size = check_range(file, main, "chunk_size", *wasteland.chunk_size, [8.0, 128.0])?;
    let chunks = Vec::from_iter(scripted::<Chunk>(graph).map(|(chunk, ..)| chunk));
    let mut plots = vec![Plot::default(); chunks.len()];
    let locate = |handle, node: &Node| {
        let found = place_in_chunk(handle, graph).and_then(|(chunk, placement)| {
            Some((chunks.iter().position(|&other| other == chunk)?, placement))
        });
        match found {
            Some(_) if chunks.len() > MOST_CHUNKS => Err(fault(
                file,
                main,
                format!("a level with obstacles or slow ground has at most {MOST_CHUNKS} chunks"),
                "Delete some.",
            )),
            Some((_, placement)) if placement.iter().any(|number| !number.is_finite()) => {
                Err(fault(file, node, "its place is not a number", "Correct it in the Inspector."))
            }
            _ => found.ok_or_else(|| {
                fault(
                    file,
                    node,
                    "it is under no Chunk, so it would never be dealt",
                    "Drag it onto a chunk in the World Viewer.",
                )
            }),
        }
    };
    // Any part that reaches over the chunk's edge would be drawn, but would not block or slow.
    let fits = |node: &Node, reach: f32, plot: &Plot| match () {
        _ if reach > size / 2.0 + 0.05 => Err(fault(
            file,
            node,
            format!("it reaches {:.1} m over the edge of its chunk", reach - size / 2.0),
            "Move it inside the blue square.",
        )),
        _ if plot.obstacles.len() + plot.marshes.len() >= MOST_FEATURES => Err(fault(
            file,
            node,
            format!("its chunk has over {MOST_FEATURES} obstacles and slow patches"),
            "Use fewer and larger ones.",
        )),
        _ => Ok(()),
    };
    for (handle, node, script) in scripted::<Barrier>(graph) {
        script
            .size
            .iter()
            .try_for_each(|&side| check_range(file, node, "size", side, [0.1, 128.0]).map(drop))?;
        let (chunk, placement) = locate(handle, node)?;
        let obstacle = barrier(&placement, script);
        fits(node, obstacle.corners().iter().map(Vec2::amax).fold(0.0, f32::max), &plots[chunk])?;
        plots[chunk].obstacles.push(obstacle);
    }
    for (handle, node, script) in scripted::<SlowGround>(graph) {
        check_range(file, node, "radius", *script.radius, [0.5, 64.0])?;
        check_range(file, node, "pace", *script.pace, [0.1, 1.0])?;
        let (chunk, placement) = locate(handle, node)?;
        let marsh = marsh(&placement, script);
        fits(node, marsh.centre.amax() + marsh.radius, &plots[chunk])?;
        plots[chunk].marshes.push(marsh);
    }
    Ok(Field { timeline: (*wasteland.stage).clone(), terrain: Terrain::new(size, &plots) })
}
