use crate::scripts::prelude::*;
use fyrox::core::algebra::Vector3;

/// Says how a prefab moves and takes colour when it is drawn in a crowd. It goes on the prefab's root.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7c41e0a9-5d38-4b6f-a2c7-93f8d1065be2")]
#[visit(optional)]
pub struct Figure {
    /// The meshes that swing to and fro about their own origin as it walks.
    pub limbs: InheritableVariable<Vec<Limb>>,
    /// The meshes that take each copy's colour and glow.
    pub tinted: InheritableVariable<Vec<Handle<Node>>>,
}

impl ScriptTrait for Figure {}

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "e93b27d4-81a5-4c0e-b6f3-2a7d58c9f014")]
#[visit(optional)]
pub struct Limb {
    /// The part of the model that swings.
    pub mesh: Handle<Node>,
    /// How far the limb swings each way about x, y and z, in degrees.
    pub swing: Vector3<f32>,
}
