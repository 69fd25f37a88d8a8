use crate::scripts::prelude::*;

/// Something to read. The player examines it as often as they like.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5d0e8b71-c3a4-4f96-a2d7-18b9f6c4e035")]
#[visit(optional)]
pub struct Note {
    /// What the note says, in any language, up to 400 letters.
    pub text: InheritableVariable<String>,
}

impl ScriptTrait for Note {}
