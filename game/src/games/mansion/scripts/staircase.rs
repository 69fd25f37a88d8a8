use crate::scripts::prelude::*;
use rules::{
    ground::yaw_of,
    mansion::{Stairs, StairsShape},
};

/// Stairs up to the next storey. The node is at the middle of the bottom step, and faces up them.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "92f6a3d8-4b1c-47e5-8d09-c7e0b5f2a316")]
#[visit(optional)]
pub struct Staircase {
    /// The shape of the stairs.
    pub shape: InheritableVariable<StairsShape>,
    /// Whether turning and spiral stairs turn to the right, as you climb.
    pub turns_right: InheritableVariable<bool>,
}

impl ScriptTrait for Staircase {}

impl Staircase {
    pub fn stairs(&self, node: &Node) -> Stairs {
        Stairs {
            shape: *self.shape,
            turns_right: *self.turns_right,
            foot: node.global_position(),
            yaw: yaw_of(node.look_vector().xz()),
        }
    }
}
