//! The scripts that both horde games read.

use fyrox::{
    core::{
        color::Color, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    script::ScriptTrait,
};

/// Where the player starts. The camera keeps the place that it has from here, and what it sees of
/// the ground is the frame that enemies spawn outside of and bolts bounce off.
/// A level has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "38e0b5d9-f247-4a61-9c83-e7a16d40b5f2")]
#[visit(optional)]
pub struct Start {}

/// Makes a prefab the look of an enemy, a projectile or a power-up.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "65b9c0e4-8a7f-4d12-93f5-4c0e2b81d7a6")]
#[visit(optional)]
pub struct Look {
    /// What the settings call it.
    pub look: InheritableVariable<String>,
    /// Of its trail, or of the bits that it breaks into.
    pub colour: InheritableVariable<Color>,
}

impl ScriptTrait for Start {}
impl ScriptTrait for Look {}
