use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    resource::model::ModelResource,
    script::ScriptTrait,
};

/// Where the owner appears once every other ghost is gone. His phases are in the preset. A level has one at most.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1d8f4a67-b523-49ce-a0f6-5e7b3c92d814")]
#[visit(optional)]
pub struct Finale {
    /// A prefab with a Ghost script, whose `kind` is ignored.
    pub owner: InheritableVariable<Option<ModelResource>>,
}

impl ScriptTrait for Finale {}
