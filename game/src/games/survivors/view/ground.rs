//! The endless ground: a floor that follows the hero, and chunks of scenery laid out around him.

use super::{DrawContext, FrameState};
use crate::{
    fx::batching,
    game_api::prelude::*,
    games::survivors::{
        level_reader::Prefabs,
        scripts::{Barrier, Chunk, SlowGround, Underfoot},
    },
    scripts::scripted,
};
use fyrox::scene::{
    base::BaseBuilder,
    mesh::{Mesh, MeshBuilder},
};
use rules::{dice::Dice, horde::deal};
use std::f32::consts::FRAC_PI_2;

const MERGED: &str = "Merged chunk";
const EMBERS: Burst =
    Burst { mark: Mark::Star, count: 1, speed: 1.5, radius: 0.16, seconds: 2.2, lift: 3.0, strength: 0.9 };

/// Makes each chunk one hidden mesh around the origin, for [`Ground`] to copy.
pub fn merge_chunks(graph: &mut Graph) {
    let chunks = Vec::from_iter(scripted::<Chunk>(graph).map(|(chunk, ..)| chunk));
    for &chunk in &chunks {
        graph.link_nodes(chunk, graph.get_root());
        graph[chunk].set_position(Vector3::zeros());
    }
    graph.update_hierarchical_data();
    for (index, chunk) in chunks.into_iter().enumerate() {
        let still = batching::still_meshes(graph, chunk, &|_| false);
        let merged = batching::merged(graph, &format!("{MERGED} {index}"), &still);
        graph[merged].set_visibility(false);
        // The chunk is hidden, not removed, as the level reader needs its barriers and slow ground.
        graph[chunk].set_visibility(false);
        let is_scripted = |node| {
            graph
                .traverse_iter(node)
                .any(|(_, node)| node.has_script::<Barrier>() || node.has_script::<SlowGround>())
        };
        let spent =
            Vec::from_iter(graph.traverse_handle_iter(chunk).skip(1).filter(|&node| !is_scripted(node)));
        for node in spent {
            if graph.is_valid_handle(node) {
                graph.remove_node(node);
            }
        }
    }
}

pub struct Ground {
    floors: Vec<Handle<Node>>,
    /// The meshes that show each chunk. The first is the merged one, and more are made as they are needed.
    copies: Vec<Vec<Handle<Mesh>>>,
    size: f32,
    motes: Color,
    dice: Dice,
}

impl Ground {
    pub fn new(graph: &Graph, cast: &Prefabs) -> Self {
        let merged = (0..).map_while(|index| graph.find_by_name_from_root(&format!("{MERGED} {index}")));
        Self {
            floors: scripted::<Underfoot>(graph).map(|(floor, ..)| floor).collect(),
            copies: merged.map(|(mesh, _)| vec![mesh.to_variant()]).collect(),
            size: cast.chunk_size,
            motes: *cast.level.motes,
            dice: Dice::new(0),
        }
    }

    pub fn show(&mut self, moment: FrameState, draw: &mut DrawContext) -> GameResult {
        for &floor in &self.floors {
            let floor = draw.graph.try_get_node_mut(floor)?;
            let height = floor.local_transform().position().y;
            floor.set_position(raised(moment.middle.map(f32::round), height));
            for surface in floor.cast::<Mesh>().into_iter().flat_map(Mesh::surfaces) {
                surface
                    .material()
                    .data_ref()
                    .as_loaded_mut()
                    .into_iter()
                    .for_each(|material| material.set_property("time", draw.seconds));
            }
        }
        let frame = &moment.game.stage.frame;
        let spot = Vec2::from_fn(|_, _| self.dice.between(-0.8, 0.8) * frame.reach());
        draw.sparks.trickle(EMBERS, raised(moment.middle + spot, 0.3), self.motes, 30.0, draw.frame.dt);

        let [least, most] = [-1.0, 1.0].map(|end| {
            (moment.middle.add_scalar(end * frame.reach()) / self.size).map(|cells| cells.round() as i32)
        });
        let squares = (least.x..=most.x).flat_map(|column| (least.y..=most.y).map(move |row| [column, row]));
        let mut used = vec![0; self.copies.len()];
        for square in squares.filter(|_| !self.copies.is_empty()).collect::<Vec<_>>() {
            let middle = Vec2::from(square.map(|cells| cells as f32 * self.size));
            if frame.beyond(middle - moment.middle) > self.size * 0.75 + 1.0 {
                continue;
            }
            let (chunk, turns) = deal(square, self.copies.len());
            let copies = &mut self.copies[chunk];
            if used[chunk] == copies.len() {
                let surfaces = draw.graph.try_get(copies[0])?.surfaces().to_vec();
                copies.push(
                    MeshBuilder::new(BaseBuilder::new().with_name("Chunk"))
                        .with_surfaces(surfaces)
                        .build(draw.graph),
                );
            }
            let mesh = draw.graph.try_get_mut(copies[used[chunk]])?;
            mesh.set_position(raised(middle, 0.0));
            mesh.set_rotation(UnitQuaternion::from_axis_angle(&Vector3::y_axis(), turns as f32 * FRAC_PI_2));
            used[chunk] += 1;
        }
        for (copies, used) in self.copies.iter().zip(used) {
            for (index, &copy) in copies.iter().enumerate() {
                draw.graph.try_get_mut(copy)?.set_visibility(index < used);
            }
        }
        Ok(())
    }
}
