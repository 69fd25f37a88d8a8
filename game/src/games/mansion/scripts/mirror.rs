use crate::scripts::prelude::*;

/// Glass that the Mirror lens sees through. It must be upright, and face the way that this node does.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8ba649a7-4de3-455d-a9f1-1026d15b3801")]
#[visit(optional)]
pub struct Mirror {
    /// The flat mesh that reflects.
    pub glass: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for Mirror {}
