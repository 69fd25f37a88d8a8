use crate::scripts::prelude::*;

/// An arch or a window in the wall that this node stands in. A window belongs to the room that the node faces.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e7b24c19-0a58-4d63-9f7e-35c1d8a6b042")]
#[visit(optional)]
pub struct Opening {
    /// Switch this on for a window, and off for an arch.
    pub is_window: InheritableVariable<bool>,
}

impl ScriptTrait for Opening {}
