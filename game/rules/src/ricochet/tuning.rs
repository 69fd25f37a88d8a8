//! The figures of Ricochet. The doc comments are the help that the Inspector shows.

use super::{Habit, Knack, Stat};
use crate::Scaling;
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Every figure of Ricochet's rules: lists of presets, and the names of those in use.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RicochetTuning {
    /// The one of `players` that is played.
    pub player: String,
    /// The one of `spawners` that is played against.
    pub spawner: String,
    /// At each bounce, draws the mirror direction in white, the candidates in yellow and the direction taken in blue.
    pub debug_lines: bool,
    /// Kill milestones, and reviving.
    pub growth: GrowthTuning,
    /// What makes an enemy an elite.
    pub elites: EliteTuning,
    /// What easy changes.
    pub easy: Scaling,
    /// What hard changes.
    pub hard: Scaling,
    /// Whom `player` may name.
    pub players: Vec<PlayerPreset>,
    /// What `spawner` may name.
    pub spawners: Vec<SpawnerPreset>,
    /// What spawners draw from.
    pub enemies: Vec<EnemyPreset>,
    /// What a player starts with, and milestones offer.
    pub weapons: Vec<WeaponPreset>,
    /// What weapons fire.
    pub projectiles: Vec<ProjectilePreset>,
    /// What milestones offer beside weapons.
    pub tomes: Vec<Tome>,
    /// What elites drop.
    pub power_ups: Vec<PowerUp>,
}

/// Who is played.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerPreset {
    /// What `player` calls it.
    pub name: String,
    /// At the start.
    #[reflect(min_value = 1.0, max_value = 100000.0)]
    pub health: f32,
    /// Divides every weapon's cooldown.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub attack_speed: f32,
    /// Metres a second.
    #[reflect(min_value = 0.5, max_value = 30.0)]
    pub move_speed: f32,
    /// Metres.
    #[reflect(min_value = 0.1, max_value = 2.0)]
    pub radius: f32,
    /// How far a bounce may turn towards an enemy: not at all at 0, and up to 90 degrees at 1.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub assist: f32,
    /// Seconds of safety after a hit.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub grace_time: f32,
    /// The `weapons` on the belt at the start.
    pub weapons: Vec<String>,
}

/// How enemies come.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpawnerPreset {
    /// What `spawner` calls it.
    pub name: String,
    /// Enemies at the start.
    #[reflect(min_value = 0.0, max_value = 50000.0)]
    pub starting_count: u32,
    /// No more spawn while so many are alive.
    #[reflect(min_value = 1.0, max_value = 50000.0)]
    pub most_alive: u32,
    /// Before the curve multiplies it.
    #[reflect(min_value = 0.0, max_value = 5000.0)]
    pub per_second: f32,
    /// Metres outside the view at which enemies spawn.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub spawn_margin: f32,
    /// Seconds between checks for enemies left behind.
    #[reflect(min_value = 0.05, max_value = 600.0)]
    pub check_interval: f32,
    /// Metres outside the view beyond which an enemy moves to a new spawn point. Keep it above the spawn margin.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub respawn_margin: f32,
    /// Seconds between surges, which bring a crowd all at once.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    pub surge_interval: f32,
    /// How many seconds of ordinary spawning a surge is worth.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub surge_size: f32,
    /// Seconds between elites.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    pub elite_interval: f32,
    /// In order of time. Past its last point it goes on rising as it did.
    pub curve: Vec<Pressure>,
}

/// A point of a spawner's curve.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pressure {
    /// Seconds into the run.
    #[reflect(min_value = 0.0, max_value = 86400.0)]
    pub time: f32,
    /// Multiplies how many spawn.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub numbers: f32,
    /// Multiplies their health.
    #[reflect(min_value = 0.01, max_value = 1000.0)]
    pub health: f32,
}

/// One type of enemy.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyPreset {
    /// What `offspring` calls it.
    pub name: String,
    /// The `look` in the Look script of one of the level's prefabs.
    pub prefab: String,
    /// Seconds into the run at which it starts to come.
    #[reflect(min_value = 0.0, max_value = 86400.0)]
    pub from_time: f32,
    /// How often it is drawn, against the other types.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub weight: u32,
    /// Before the curve multiplies it.
    #[reflect(min_value = 0.1, max_value = 1000000.0)]
    pub health: f32,
    /// Metres a second.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub speed: f32,
    /// Metres.
    #[reflect(min_value = 0.15, max_value = 3.0)]
    pub radius: f32,
    /// Metres from its edge to the player's.
    #[reflect(min_value = 0.05, max_value = 30.0)]
    pub attack_range: f32,
    /// Attacks a second.
    #[reflect(min_value = 0.01, max_value = 30.0)]
    pub attack_rate: f32,
    /// Of each attack.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub damage: f32,
    /// How it fights.
    pub habit: Habit,
    /// For one that splits: the one of `enemies` that it leaves two of.
    pub offspring: String,
}

/// What makes an enemy an elite.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EliteTuning {
    /// Multiplies its health.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub health: f32,
    /// Multiplies its radius.
    #[reflect(min_value = 1.0, max_value = 3.0)]
    pub size: f32,
    /// Multiplies its damage.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub damage: f32,
    /// Seconds for which its power-up lies.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub drop_time: f32,
}

/// One weapon.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponPreset {
    /// What a player's `weapons` call it. The text table has it as `ricochet.NAME`.
    pub name: String,
    /// Seconds from one burst to the next.
    #[reflect(min_value = 0.05, max_value = 60.0)]
    pub cooldown: f32,
    /// Projectiles in a burst.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub burst_count: u32,
    /// Seconds between them.
    #[reflect(min_value = 0.01, max_value = 10.0)]
    pub burst_interval: f32,
    /// The one of `projectiles` that it fires.
    pub projectile: String,
}

/// What a weapon fires.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProjectilePreset {
    /// What a weapon's `projectile` calls it.
    pub name: String,
    /// The `look` in the Look script of one of the level's prefabs.
    pub prefab: String,
    /// Metres a second.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub speed: f32,
    /// Seconds.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub lifetime: f32,
    /// To each enemy that it hits.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub damage: f32,
    /// Metres.
    #[reflect(min_value = 0.05, max_value = 2.0)]
    pub radius: f32,
    /// Enemies that it hits before it is spent.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub pierce: u32,
    /// What it makes of a bounce.
    pub knack: Knack,
    /// Of its knack.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub strength: f32,
}

/// Kill milestones, and reviving.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrowthTuning {
    /// Kills for the first choice.
    #[reflect(min_value = 1.0, max_value = 100000.0)]
    pub first_milestone: u32,
    /// Multiplies the kills from one choice to the next.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub milestone_factor: f32,
    /// The first choice offers weapons, and so does one in every so many after it.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub weapon_interval: u32,
    /// The share of the player's health that each choice restores.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub mending: f32,
    /// Metres that a revive's shock wave throws the nearest enemies.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    pub shock_distance: f32,
    /// Metres from the player at which it has died away.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub shock_reach: f32,
}

/// A lasting gain.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tome {
    /// The text table has it as `ricochet.NAME`.
    pub name: String,
    /// What it raises.
    pub stat: Stat,
    /// Projectiles for the burst count, the factor itself for the assist, and otherwise a share of the starting figure.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub amount: f32,
    /// How often it can be taken.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub most: u32,
}

/// A passing gain.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerUp {
    /// The text table has it as `ricochet.NAME`, and it is the `look` of one of the level's prefabs.
    pub name: String,
    /// What it raises.
    pub stat: Stat,
    /// As for a tome.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub amount: f32,
    /// Seconds.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub duration: f32,
}
