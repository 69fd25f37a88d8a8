use crate::scripts::prelude::*;

/// A key that drops at this node once its room is cleared. The player sees the node's name as the key's.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7e3c5b92-0a64-4f1d-8b37-c9d2e6a41f08")]
#[visit(optional)]
pub struct Key {
    /// If set, a warden from the preset rises here after the room's other ghosts, and must be banished too.
    pub has_warden: InheritableVariable<bool>,
}

impl ScriptTrait for Key {}
