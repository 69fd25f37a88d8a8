//! What a designer attaches to nodes. They are data: the survey and the view read them.

use crate::files::preset::PresetResource;
use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    engine::SerializationContext,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    resource::model::ModelResource,
    script::ScriptTrait,
};
use rules::survivors::{
    Boon, Burst, Casting, CombatTuning, EnemyPreset, Gain, GrowthTuning, LootTuning, Rate, RatePoint,
    Resistances, SpawnTuning, Stat, Stats, SurvivorsTuning, Upgrade,
};

/// Makes a scene a level of Last Survivors. A level has exactly one.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e4a61d08-37c5-4b92-8f1e-95d2c7b03a6f")]
#[visit(optional)]
pub struct Wasteland {
    /// The preset: the hero, the enemies, the timeline and the upgrades.
    pub tuning: InheritableVariable<Option<PresetResource>>,
    /// A prefab with a Look script for each enemy that the preset names. One whose look ends in `_casting` is
    /// shown while that enemy casts, and gives its orbs their colour.
    pub prefabs: InheritableVariable<Vec<Option<ModelResource>>>,
    /// The hero. A Figure script on it moves its limbs.
    pub hero_prefab: InheritableVariable<Option<ModelResource>>,
    /// What he throws, pointing along +z.
    pub sword_prefab: InheritableVariable<Option<ModelResource>>,
    /// Metres along each side of a chunk.
    #[reflect(min_value = 8.0, max_value = 128.0)]
    pub chunk_size: InheritableVariable<f32>,
}

/// The scenery under this node, around its own origin, is one square of the endless ground. The game
/// deals the squares at random, with quarter turns, so where the node stands does not matter.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1c9f5b72-d8e3-40a6-b254-7e06a3f8c9d1")]
#[visit(optional)]
pub struct Chunk {}

/// This node stays under the hero. Give it a material that is laid out by world position.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a73d20e5-6f41-4c8b-9d07-2b58e1c4f6a3")]
#[visit(optional)]
pub struct Underfoot {}

/// In the title scene, flames and embers rise from this node, and the lights under it flicker.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6d82f4c1-0b95-47e3-a1c6-f43e9d7b5208")]
#[visit(optional)]
pub struct Campfire {}

impl Default for Wasteland {
    fn default() -> Self {
        Self {
            tuning: None.into(),
            prefabs: Vec::new().into(),
            hero_prefab: None.into(),
            sword_prefab: None.into(),
            chunk_size: 16.0.into(),
        }
    }
}

impl ScriptTrait for Wasteland {}
impl ScriptTrait for Chunk {}
impl ScriptTrait for Underfoot {}
impl ScriptTrait for Campfire {}

pub(super) fn register(context: &SerializationContext) {
    context
        .script_constructors
        .add::<Campfire>("Survivors: Campfire")
        .add::<Chunk>("Survivors: Chunk")
        .add::<Underfoot>("Survivors: Underfoot")
        .add::<Wasteland>("Survivors: Wasteland");
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    macro_rules! register {
        ($($part:ty),+; $($entry:ty),+) => {
            $(editors.register_inheritable_inspectable::<$part>();)+
            $(
                editors.register_inheritable_inspectable::<$entry>();
                editors.register_inheritable_vec_collection::<$entry>();
            )+
        };
    }
    register!(
        SurvivorsTuning, Stats, CombatTuning, SpawnTuning, LootTuning, GrowthTuning, Resistances, Casting;
        EnemyPreset, Rate, RatePoint, Burst, Upgrade, Gain, Boon
    );
    editors.register_inheritable_option::<Casting>();
    editors.register_inheritable_enum::<Stat, _>();
}
