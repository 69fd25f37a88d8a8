use crate::files::preset::PresetResource;
use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    resource::model::ModelResource,
    scene::navmesh::NavigationalMesh,
    script::ScriptTrait,
};

/// Makes a scene a mansion level, and says how haunted it is. A level has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e4a2d931-cee2-456b-b7bb-91dfcd45cd40")]
#[visit(optional)]
pub struct SpawnManager {
    /// Ghosts in the whole house. It is corrected into what the rooms' limits allow.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub ghost_count: InheritableVariable<u32>,
    /// The preset with the figures of the rules.
    pub tuning: InheritableVariable<Option<PresetResource>>,
    /// A prefab with a Ghost script for each type that the furniture can hold.
    pub ghost_prefabs: InheritableVariable<Vec<Option<ModelResource>>>,
    /// Where ghosts can go. Each is kept to the triangles that lie wholly in its room.
    pub navmesh: InheritableVariable<Handle<NavigationalMesh>>,
    /// What had to be corrected in the ghost counts. This text fills itself in.
    #[reflect(read_only)]
    #[visit(skip)]
    pub corrections: String,
}

impl ScriptTrait for SpawnManager {}
