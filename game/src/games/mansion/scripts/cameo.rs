use super::Ghost;
use crate::scripts::prelude::*;
use fyrox::{
    core::algebra::UnitQuaternion, graph::SceneGraph, material::MaterialResource, plugin::error::GameResult,
    script::ScriptContext,
};

/// Animates a ghost prefab below this node as scenery, outside any run: it ripples, waves and now and then
/// pulls a face.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9d3c2b6a-0e71-4f58-b1c4-7a85e20f63d1")]
#[visit(optional)]
pub struct Cameo {
    /// Seconds between the times that the ghost pulls its attack face.
    #[reflect(min_value = 2.0, max_value = 600.0)]
    pub fright_every: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub actor: Option<(Ghost, Vec<MaterialResource>)>,
}

impl ScriptTrait for Cameo {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        let found = graph
            .traverse_iter(context.handle)
            .find_map(|(root, node)| Some((root, node.try_get_script::<Ghost>()?.clone())));
        self.actor = found.map(|(root, ghost)| {
            let materials = ghost.own_materials(root, graph);
            (ghost, materials)
        });
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((ghost, materials)) = &self.actor else { return Ok(()) };
        let seconds = context.elapsed_time + *self.fright_every * 0.6;
        materials.iter().for_each(|material| material.data_ref().set_property("seconds", seconds));
        let fright = (1.0 - (seconds % self.fright_every.max(2.0) - 0.8).abs() / 0.8).max(0.0);
        let graph = &mut context.scene.graph;
        graph.try_get_mut(*ghost.idle_face)?.set_visibility(fright == 0.0);
        graph.try_get_mut(*ghost.attack_face)?.set_visibility(fright > 0.0);
        let raised = (seconds * 2.2).sin() * 0.18 + (fright * 3.0).min(1.0);
        for (arm, side) in [(*ghost.left_arm, 1.0), (*ghost.right_arm, -1.0)] {
            graph.try_get_mut(arm)?.set_rotation(UnitQuaternion::from_euler_angles(-0.2, 0.0, side * raised));
        }
        Ok(())
    }
}
