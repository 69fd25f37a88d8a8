//! The scripts that a designer attaches to nodes. They are only data, for the level reader and the view.

pub use crate::horde::{Look, Start};

use crate::{scripts::prelude::*, storage::preset::PresetResource};
use fyrox::core::algebra::Vector2;
use rules::ricochet::{
    BounceEffect, EliteTuning, EnemyPreset, GrowthTuning, Habit, PlayerPreset, PowerUp, Pressure,
    ProjectilePreset, RicochetTuning, SpawnerPreset, Stat, Tome, TrialsTuning, Wave, WeaponPreset,
};

/// Makes a scene a Ricochet level. A level has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c1f84e27-6b90-4d35-a7e8-2d53b09f6c14")]
#[visit(optional)]
pub struct Courtyard {
    /// The settings, with the presets of the player, the spawner, enemies, weapons and projectiles.
    pub tuning: InheritableVariable<Option<PresetResource>>,
    /// A prefab with a Look script for each enemy, projectile and power-up that the settings name.
    pub prefabs: InheritableVariable<Vec<Option<ModelResource>>>,
    /// The player's prefab. A Figure script on it moves its limbs.
    pub player_prefab: InheritableVariable<Option<ModelResource>>,
}

/// The square of scenery under this node repeats without end. A level has exactly one.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9d27a3f0-5c18-46be-b0d4-81f6c2e75a39")]
#[visit(optional)]
pub struct Tile {
    /// Metres along each side. Keep it a multiple of what the ground's texture covers.
    #[reflect(min_value = 16.0, max_value = 256.0)]
    pub size: InheritableVariable<f32>,
}

/// Something solid under the Tile, which the player and the enemies must go round. It turns and scales with its node.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b431a028-6fb2-5240-ae7f-6454823275d2")]
#[visit(optional)]
pub struct Bumper {
    /// Metres along the node's x and z. Its ends are round, so equal sides make a pillar.
    pub size: InheritableVariable<Vector2<f32>>,
    /// The bounces that a bolt gains from it. At 0 bolts fly over it.
    #[reflect(min_value = 0.0, max_value = 4.0)]
    pub bounces: InheritableVariable<u32>,
}

impl Default for Bumper {
    fn default() -> Self {
        Self { size: Vector2::repeat(1.6).into(), bounces: 1.into() }
    }
}

impl Default for Tile {
    fn default() -> Self {
        Self { size: 32.0.into() }
    }
}

impl ScriptTrait for Courtyard {}
impl ScriptTrait for Tile {}
impl ScriptTrait for Bumper {}

pub(super) fn register(context: &SerializationContext) {
    context
        .script_constructors
        .add::<Courtyard>("Ricochet: Courtyard")
        .add::<Bumper>("Ricochet: Bumper")
        .add::<Tile>("Ricochet: Tile");
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    inspect! { editors,
        parts: [RicochetTuning, GrowthTuning, EliteTuning],
        entries: [PlayerPreset, SpawnerPreset, Pressure, EnemyPreset, WeaponPreset, ProjectilePreset, Tome,
            PowerUp, Wave],
        optional: [TrialsTuning],
        choices: [Habit, BounceEffect, Stat]
    }
}
