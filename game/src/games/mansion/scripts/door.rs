use crate::scripts::prelude::*;

/// A double door that swings away as the player comes near. The room behind a shut door is not drawn.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "cf515adf-56e8-452f-bb55-a475779d21b6")]
#[visit(optional)]
pub struct Door {
    /// The leaf hinged on the -x side.
    pub left_leaf: InheritableVariable<Handle<Node>>,
    /// The leaf hinged on the +x side.
    pub right_leaf: InheritableVariable<Handle<Node>>,
    /// Drag a node with a Key script here to lock the door with it.
    pub key: InheritableVariable<Handle<Node>>,
    /// Switch this on for a door that starts locked, and that only an event opens.
    pub is_locked: InheritableVariable<bool>,
    /// A secret panel has no padlock, and is not on the map until it opens.
    #[reflect(read_only)]
    pub is_secret: InheritableVariable<bool>,
}

impl ScriptTrait for Door {}
