use crate::scripts::prelude::*;

/// Marks where the owner appears once all other ghosts are gone. A level has at most one. The owner's phases
/// are set in the preset.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1d8f4a67-b523-49ce-a0f6-5e7b3c92d814")]
#[visit(optional)]
pub struct Finale {
    /// The owner's prefab. It needs a Ghost script, whose `kind` is ignored.
    pub owner: InheritableVariable<Option<ModelResource>>,
}

impl ScriptTrait for Finale {}
