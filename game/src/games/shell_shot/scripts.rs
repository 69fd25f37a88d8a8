//! The scripts that a designer attaches to nodes. They are only data, for the level reader and the view.

use crate::{scripts::prelude::*, storage::preset::PresetResource};
use fyrox::core::{algebra::Vector2, color::Color};
use rules::shell_shot::{
    Charm, CrabKind, Dive, DropTuning, Formation, GrowthTuning, Habit, OysterTuning, PearlTuning, Power,
    ShellShotTuning, SpawnTuning, VersusTuning, VoyageTuning, Wave,
};

/// Makes a scene a Shell Shot level. A level has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b6d7f14-93ae-4c52-8d21-f47a3e9c60b5")]
#[visit(optional)]
pub struct Reef {
    /// The preset that holds the numbers for the game's rules.
    pub tuning: InheritableVariable<Option<PresetResource>>,
    /// A prefab with a Crab script for each kind that a preset may name.
    pub crab_prefabs: InheritableVariable<Vec<Option<ModelResource>>>,
    /// The prefab of the pearl that the oyster fires.
    pub pearl_prefab: InheritableVariable<Option<ModelResource>>,
    /// The prefab of the shell that a crab drops.
    pub shell_prefab: InheritableVariable<Option<ModelResource>>,
    /// The colour that the scenery fades into, beyond the bounds.
    pub water: InheritableVariable<Color>,
}

/// The playfield, centred on this node. It ignores the node's rotation. A level for a voyage may have several,
/// which its dives name. Each then has the obstacles, currents and spawners that are nearest to it.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a8e2c530-17fb-4d96-b4a0-6c3d95e1f782")]
#[visit(optional)]
pub struct Bounds {
    /// Metres along x and z, each from 6 to 100. The node's scale multiplies them.
    pub size: InheritableVariable<Vector2<f32>>,
    /// The colour of this arena's water. While it is fully transparent, the Reef's is used.
    pub water: InheritableVariable<Color>,
}

/// The player, who starts at this node's position, facing its way. A level has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4f93d1b8-c26a-47e5-9f08-b15e7a2c3d49")]
#[visit(optional)]
pub struct Oyster {
    /// The visible body, which leans and squashes.
    pub model: InheritableVariable<Handle<Node>>,
    /// The parts that swing open about their x axis to fire.
    pub lid: InheritableVariable<Vec<Handle<Node>>>,
    /// The pearl inside the oyster, which grows as the next shot reloads.
    pub pearl: InheritableVariable<Handle<Node>>,
}

/// Crabs dig out where this node stands. A level has from 1 to 64.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c75a0e62-4b9d-4138-a6fc-08d2e4b7915a")]
#[visit(optional)]
pub struct Spawner {}

/// A circle about its node that stops the oyster, crabs and pearls.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1de84b97-6f30-4a7c-85b2-d9c0a3f6e271")]
#[visit(optional)]
pub struct Obstacle {
    /// The circle's radius in metres. The node's scale along x multiplies it.
    #[reflect(min_value = 0.1, max_value = 50.0)]
    pub radius: InheritableVariable<f32>,
}

/// A rectangle of water, centred on its node, that flows along the node's z axis.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "96b3f5c1-e08d-4297-bd64-3a1f7c52e8d0")]
#[visit(optional)]
pub struct Current {
    /// Metres across the flow and along it. The node's scale multiplies them.
    pub size: InheritableVariable<Vector2<f32>>,
    /// The speed of the flow in metres per second.
    #[reflect(min_value = 0.0, max_value = 15.0)]
    pub speed: InheritableVariable<f32>,
}

/// Makes a prefab the model for one kind of crab. A Figure script on the same node moves its legs.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6a2f8d05-b7c4-4e19-93da-5e0b1c84f7a6")]
#[visit(optional)]
pub struct Crab {
    /// The `name` of a kind in a preset's `crabs`.
    pub kind: InheritableVariable<String>,
    /// The colour of the bits that the crab breaks into.
    pub colour: InheritableVariable<Color>,
}

/// Fish that circle this node, for decoration.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f2c97a48-30e6-4b85-8c1f-74d6b9e0a523")]
#[visit(optional)]
pub struct Shoal {
    /// The prefab of one fish.
    pub prefab: InheritableVariable<Option<ModelResource>>,
    /// The number of fish.
    #[reflect(min_value = 0.0, max_value = 40.0)]
    pub count: InheritableVariable<u32>,
    /// How far from the node the fish circle, in metres along x and along z.
    pub reach: InheritableVariable<Vector2<f32>>,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { size: Vector2::new(26.0, 17.0).into(), water: Color::TRANSPARENT.into() }
    }
}

impl Default for Obstacle {
    fn default() -> Self {
        Self { radius: 1.0.into() }
    }
}

impl Default for Current {
    fn default() -> Self {
        Self { size: Vector2::new(2.4, 18.0).into(), speed: 4.0.into() }
    }
}

impl ScriptTrait for Reef {}
impl ScriptTrait for Bounds {}
impl ScriptTrait for Oyster {}
impl ScriptTrait for Spawner {}
impl ScriptTrait for Obstacle {}
impl ScriptTrait for Current {}
impl ScriptTrait for Crab {}
impl ScriptTrait for Shoal {}

pub(super) fn register(context: &SerializationContext) {
    context
        .script_constructors
        .add::<Bounds>("Shell Shot: Bounds")
        .add::<Crab>("Shell Shot: Crab")
        .add::<Current>("Shell Shot: Current")
        .add::<Obstacle>("Shell Shot: Obstacle")
        .add::<Oyster>("Shell Shot: Oyster")
        .add::<Reef>("Shell Shot: Reef")
        .add::<Shoal>("Shell Shot: Shoal")
        .add::<Spawner>("Shell Shot: Spawner");
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    inspect! { editors,
        parts: [ShellShotTuning, OysterTuning, PearlTuning, SpawnTuning, DropTuning, GrowthTuning],
        entries: [CrabKind, Dive, Wave, Charm],
        optional: [VoyageTuning, VersusTuning],
        choices: [Habit, Formation, Power]
    }
}
