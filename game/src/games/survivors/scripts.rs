//! The scripts that a designer attaches to nodes. They are only data, for the level reader and the view.

use crate::{scripts::prelude::*, storage::preset::PresetResource};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    scene::sound::SoundBufferResource,
};
use rules::survivors::*;

/// Makes a scene a level of Last Survivors. A level has exactly one.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e4a61d08-37c5-4b92-8f1e-95d2c7b03a6f")]
#[visit(optional)]
pub struct Wasteland {
    /// The preset: the hero, the enemies, the timeline and the upgrades.
    pub tuning: InheritableVariable<Option<PresetResource>>,
    /// A prefab for each Look that the preset names, beyond those in `data/prefabs/warband`. One whose look ends in
    /// `_casting` is shown while that enemy winds up, and gives its orbs their colour.
    pub prefabs: InheritableVariable<Vec<Option<ModelResource>>>,
    /// The hero, unless the character has a prefab of its own. A Figure script on it moves its limbs.
    pub hero_prefab: InheritableVariable<Option<ModelResource>>,
    /// The weapon that the hero throws, modelled pointing along +z.
    pub sword_prefab: InheritableVariable<Option<ModelResource>>,
    /// Metres along each side of a chunk.
    #[reflect(min_value = 8.0, max_value = 128.0)]
    pub chunk_size: InheritableVariable<f32>,
    /// The name of one of the preset's `stages`. Empty uses the preset's own `rates`, `bursts` and `boss`.
    pub stage: InheritableVariable<String>,
    /// The level's music. Leave it empty to use the game's theme.
    pub music: InheritableVariable<Option<SoundBufferResource>>,
    /// The colour of the specks that rise from the ground.
    pub motes: InheritableVariable<Color>,
}

/// A box that the hero and the horde must go round. Put it under a Chunk. It turns and scales with its node.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8f4c07d3-b1e6-4a59-92d8-3c7a5e10f6b4")]
#[visit(optional)]
pub struct Barrier {
    /// The box's size in metres along the node's x and z. Each side counts as at least 1 m.
    pub size: InheritableVariable<Vector2<f32>>,
}

/// A circle that slows whatever walks in it. Put it under a Chunk. It scales with its node.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d25e98a1-47c0-4f63-8b1a-e96f03c7d582")]
#[visit(optional)]
pub struct SlowGround {
    /// The circle's radius in metres.
    #[reflect(min_value = 0.5, max_value = 64.0)]
    pub radius: InheritableVariable<f32>,
    /// The fraction of its normal speed that a walker keeps inside the circle.
    #[reflect(min_value = 0.1, max_value = 1.0)]
    pub pace: InheritableVariable<f32>,
}

impl Default for Barrier {
    fn default() -> Self {
        Self { size: Vector2::repeat(2.0).into() }
    }
}

impl Default for SlowGround {
    fn default() -> Self {
        Self { radius: 2.5.into(), pace: 0.55.into() }
    }
}

/// The scenery under this node, around its own origin, is one square of the endless ground. The game lays the
/// squares at random, with quarter turns, so where the node stands does not matter.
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
            stage: String::new().into(),
            music: None.into(),
            motes: Color::opaque(0xff, 0x5a, 0x1f).into(),
        }
    }
}

impl ScriptTrait for Wasteland {}
impl ScriptTrait for Barrier {}
impl ScriptTrait for SlowGround {}
impl ScriptTrait for Chunk {}
impl ScriptTrait for Underfoot {}
impl ScriptTrait for Campfire {}

pub(super) fn register(context: &SerializationContext) {
    context
        .script_constructors
        .add::<Barrier>("Survivors: Barrier")
        .add::<SlowGround>("Survivors: Slow ground")
        .add::<Campfire>("Survivors: Campfire")
        .add::<Chunk>("Survivors: Chunk")
        .add::<Underfoot>("Survivors: Underfoot")
        .add::<Wasteland>("Survivors: Wasteland");
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    inspect! { editors,
        parts: [SurvivorsTuning, Stats, CombatTuning, SpawnTuning, LootTuning, GrowthTuning, Resistances,
            Ability, Pattern, Spellbook, Figures, CardTuning],
        entries: [EnemyPreset, Rate, RatePoint, Burst, Upgrade, Gain, Boon, StagePreset, BossPhase, Move,
            Character, Rank, Spell, Branch, SpellGain, Achievement, Rarity, Site, Curse],
        optional: [Casting, Lunge, Boss],
        choices: [Stat, SpellStat, Throw, Flight, Impact, Trick, Shape, Element, MoveKind, Measure, Need, SiteKind]
    }
}
