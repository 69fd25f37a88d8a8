//! The scripts that both horde games read.

use crate::scripts::prelude::*;
use fyrox::core::color::Color;

/// Marks where the player starts. The camera keeps its offset from this point, and the ground that it sees is
/// the frame that enemies spawn outside of and bolts bounce off. A level has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "38e0b5d9-f247-4a61-9c83-e7a16d40b5f2")]
#[visit(optional)]
pub struct Start {}

/// Marks a prefab as the model of an enemy, a projectile or a power-up.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "65b9c0e4-8a7f-4d12-93f5-4c0e2b81d7a6")]
#[visit(optional)]
pub struct Look {
    /// The name by which the preset refers to this prefab.
    pub look: InheritableVariable<String>,
    /// The colour of its trail, or of the debris that it breaks into.
    pub colour: InheritableVariable<Color>,
}

impl ScriptTrait for Start {}
impl ScriptTrait for Look {}
