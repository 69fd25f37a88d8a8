use crate::{scripts::prelude::*, storage::preset::PresetResource};
use fyrox::scene::{navmesh::NavigationalMesh, sound::SoundBufferResource};

/// Makes a scene a mansion level, and says how haunted it is. A level has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e4a2d931-cee2-456b-b7bb-91dfcd45cd40")]
#[visit(optional)]
pub struct SpawnManager {
    /// The number of ghosts in the whole house. It is adjusted to fit the rooms' minimums and maximums.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub ghost_count: InheritableVariable<u32>,
    /// The preset that holds the numbers for the game's rules.
    pub tuning: InheritableVariable<Option<PresetResource>>,
    /// A prefab with a Ghost script for each type that the furniture can hold.
    pub ghost_prefabs: InheritableVariable<Vec<Option<ModelResource>>>,
    /// The navmesh that ghosts move on. Each ghost stays on the triangles that lie wholly in its room.
    pub navmesh: InheritableVariable<Handle<NavigationalMesh>>,
    /// Music that plays while no ghost is out, in place of the usual theme.
    pub music: InheritableVariable<Option<SoundBufferResource>>,
    /// The adjustments that had to be made to the ghost counts. This text is filled in automatically.
    #[reflect(read_only)]
    #[visit(skip)]
    pub corrections: String,
}

impl ScriptTrait for SpawnManager {}
