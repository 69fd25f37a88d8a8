use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    script::ScriptTrait,
};

/// A key, which drops where it stands once its room is cleared. The player reads its node's name.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7e3c5b92-0a64-4f1d-8b37-c9d2e6a41f08")]
#[visit(optional)]
pub struct Key {
    /// One of the preset's wardens rises here when the room's other ghosts are gone, and must be banished too.
    pub has_warden: InheritableVariable<bool>,
}

impl ScriptTrait for Key {}
