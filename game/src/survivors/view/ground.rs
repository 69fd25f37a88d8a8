//! The endless ground: a floor that follows the hero, and chunks of scenery dealt out around him.

use super::{Moment, Shot, LAVA};
use crate::{
    effects::{batching, Burst, Mark},
    scripts::scripted,
    survivors::scripts::{Chunk, Underfoot},
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{Mesh, MeshBuilder},
        node::Node,
    },
};
use rules::{
    dice::Dice,
    ground::{raised, Vec2},
};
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
    for chunk in chunks {
        let still = batching::still_meshes(graph, chunk, &|_| false);
        let merged = batching::merged(graph, MERGED, &still);
        graph[merged].set_visibility(false);
        graph.remove_node(chunk);
    }
}

pub struct Ground {
    floors: Vec<Handle<Node>>,
    /// The meshes that show each chunk. The first is the merged one, and more are made as they are needed.
    copies: Vec<Vec<Handle<Mesh>>>,
    size: f32,
    dice: Dice,
}

/// Which of so many chunks lies on a square, and its quarter turns. Of two squares side by side, one
/// has an even chunk and the other an odd one, so that no chunk lies beside itself.
fn deal([column, row]: [i32; 2], count: usize) -> (usize, u32) {
    let mut dice = Dice::new(u64::from(column as u32) << 32 | u64::from(row as u32));
    let parity = (column + row).rem_euclid(2) as usize;
    let chunk = dice.weighted((parity..count).step_by(2).map(|chunk| (chunk, 1)));
    (chunk.unwrap_or(0), dice.between(0.0, 4.0) as u32)
}

impl Ground {
    pub fn new(graph: &Graph, size: f32) -> Self {
        let merged = graph.pair_iter().filter(|(_, node)| node.name() == MERGED && node.is_mesh());
        Self {
            floors: scripted::<Underfoot>(graph).map(|(floor, ..)| floor).collect(),
            copies: merged.map(|(mesh, _)| vec![mesh.to_variant()]).collect(),
            size,
            dice: Dice::new(0),
        }
    }

    pub fn show(&mut self, moment: Moment, shot: &mut Shot) -> GameResult {
        for &floor in &self.floors {
            let floor = shot.graph.try_get_node_mut(floor)?;
            let height = floor.local_transform().position().y;
            floor.set_position(raised(moment.hero.map(f32::round), height));
            for surface in floor.cast::<Mesh>().into_iter().flat_map(Mesh::surfaces) {
                surface
                    .material()
                    .data_ref()
                    .as_loaded_mut()
                    .into_iter()
                    .for_each(|material| material.set_property("time", shot.seconds));
            }
        }
        let frame = &moment.game.stage.frame;
        let spot = Vec2::from_fn(|_, _| self.dice.between(-0.8, 0.8) * frame.reach());
        shot.sparks.trickle(EMBERS, raised(moment.hero + spot, 0.3), LAVA, 30.0, shot.frame.dt);

        let [least, most] = [-1.0, 1.0].map(|end| {
            (moment.hero.add_scalar(end * frame.reach()) / self.size).map(|cells| cells.round() as i32)
        });
        let squares = (least.x..=most.x).flat_map(|column| (least.y..=most.y).map(move |row| [column, row]));
        let mut used = vec![0; self.copies.len()];
        for square in squares.filter(|_| !self.copies.is_empty()).collect::<Vec<_>>() {
            let middle = Vec2::from(square.map(|cells| cells as f32 * self.size));
            if frame.beyond(middle - moment.hero) > self.size * 0.75 + 1.0 {
                continue;
            }
            let (chunk, turns) = deal(square, self.copies.len());
            let copies = &mut self.copies[chunk];
            if used[chunk] == copies.len() {
                let surfaces = shot.graph.try_get(copies[0])?.surfaces().to_vec();
                copies.push(
                    MeshBuilder::new(BaseBuilder::new().with_name("Chunk"))
                        .with_surfaces(surfaces)
                        .build(shot.graph),
                );
            }
            let mesh = shot.graph.try_get_mut(copies[used[chunk]])?;
            mesh.set_position(raised(middle, 0.0));
            mesh.set_rotation(UnitQuaternion::from_axis_angle(&Vector3::y_axis(), turns as f32 * FRAC_PI_2));
            used[chunk] += 1;
        }
        for (copies, used) in self.copies.iter().zip(used) {
            for (index, &copy) in copies.iter().enumerate() {
                shot.graph.try_get_mut(copy)?.set_visibility(index < used);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::deal;
    use std::collections::HashSet;

    #[test]
    fn every_chunk_comes_in_every_turn_and_never_beside_itself() {
        let mut seen = HashSet::new();
        for (column, row) in (-20..20).flat_map(|column| (-20..20).map(move |row| (column, row))) {
            let own = deal([column, row], 8);
            assert!([[column + 1, row], [column, row + 1]].iter().all(|&next| deal(next, 8).0 != own.0));
            seen.insert(own);
        }
        assert_eq!(seen.len(), 8 * 4);
        assert_eq!([deal([0, 0], 1).0, deal([0, 1], 1).0], [0, 0]);
    }
}
