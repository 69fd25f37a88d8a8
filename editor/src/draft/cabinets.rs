//! Makes an arcade machine's prefab show its game, and gives it a stand for that game's keepsakes.

use super::{
    manifest::Manifest,
    nodes::{add_model, attach, box_collider, dress, named},
    Drafter,
};
use game::{game_api::prelude::*, games::mansion::scripts::ArcadeMachine};

const STAND: Vector3<f32> = Vector3::new(1.08, 0.0, 0.02);
/// Where the keepsakes stand, relative to the stand, for the easy, the solid and the masterly goal.
const STEPS: [[f32; 3]; 3] = [[-0.36, 0.74, 0.02], [0.36, 0.86, 0.02], [0.0, 0.98, 0.02]];

/// Adds the pictures, stand and keepsakes. `game` is spelt as in the models' file names, with underscores.
pub fn fit_out(
    drafter: &Drafter,
    scene: &mut Scene,
    model: Handle<Node>,
    game: &str,
) -> Result<(), BadInput> {
    let (root, id) = (scene.graph.get_root(), game.replace('_', "-"));
    for part in ["Screen", "Marquee"] {
        let mesh = named(&scene.graph, model, part);
        dress(
            &mut scene.graph[mesh],
            &[drafter.load(&format!("materials/cabinets/{id}_{}.material", part.to_lowercase()))?],
        );
    }
    let screen = named(&scene.graph, model, "Screen");
    scene.graph[screen].as_mesh_mut().set_render_path(fyrox::scene::mesh::RenderPath::Forward);
    for collider in Manifest::read("props/keepsake_stand")?.colliders {
        attach(&mut scene.graph, root, box_collider(STAND + collider.center, collider.size));
    }
    let mut place = |model: &str, position| {
        let node = add_model(drafter, scene, root, &format!("props/keepsake_{model}"))?;
        scene.graph[node].set_position(STAND + Vector3::from(position));
        Ok::<_, BadInput>(node)
    };
    place("stand", [0.0; 3])?;
    let keepsakes = (1..)
        .zip(STEPS)
        .map(|(goal, step)| place(&format!("{game}_{goal}"), step))
        .collect::<Result<Vec<_>, _>>()?;
    scene.graph[root].add_script(ArcadeMachine { game: id.into(), keepsakes: keepsakes.into() });
    Ok(())
}
