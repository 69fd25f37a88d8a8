use crate::scripts::prelude::*;
use fyrox::{
    core::algebra::{UnitQuaternion, Vector3},
    graph::SceneGraph,
    plugin::error::GameResult,
    script::ScriptContext,
};
use std::f32::consts::TAU;

/// Sways its node about where it was placed. For decoration: it runs on the engine's clock, not the rules'.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f7c1e-8a53-4d62-9a37-2f6e1c44d9b8")]
#[visit(optional)]
pub struct Drift {
    /// How far the node moves each way along x, y and z, in metres.
    pub travel: InheritableVariable<Vector3<f32>>,
    /// How far the node turns each way about x, y and z, in degrees.
    pub turn: InheritableVariable<Vector3<f32>>,
    /// Seconds for one sway along x. The other axes are quicker, so the path seldom repeats.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub period: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub rest: Option<(Vector3<f32>, UnitQuaternion<f32>)>,
}

impl ScriptTrait for Drift {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let transform = context.scene.graph.try_get_mut(context.handle)?.local_transform_mut();
        let (position, rotation) = *self.rest.get_or_insert((**transform.position(), **transform.rotation()));
        let phase = context.elapsed_time * TAU / self.period.max(0.1);
        let sway = Vector3::new(1.0, 2.3, 1.4).map(|pace| (phase * pace).sin());
        let turn = self.turn.component_mul(&sway.yxz()).map(f32::to_radians);
        transform
            .set_position(position + self.travel.component_mul(&sway))
            .set_rotation(rotation * UnitQuaternion::from_euler_angles(turn.x, turn.y, turn.z));
        Ok(())
    }
}
