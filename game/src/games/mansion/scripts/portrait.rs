use crate::scripts::prelude::*;

/// A frame that holds the player's best photograph of a resident, once they are won.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "400c2df0-007d-408a-9038-4158881328e4")]
#[visit(optional)]
pub struct Portrait {
    /// The node with the Resident script.
    pub resident: InheritableVariable<Handle<Node>>,
    /// The flat mesh that shows the photograph.
    pub picture: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for Portrait {}
