//! Ricochet's tuning values. The doc comments are the help that the Inspector shows.

use super::{BounceEffect, Habit, Stat, TrialsTuning};
use crate::{together::TogetherTuning, Scaling};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// All the tuning values of Ricochet's rules: lists of presets, and the names of those in use.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RicochetTuning {
    /// The name of the entry in `players` that is played.
    pub player: String,
    /// The name of the entry in `spawners` that is used.
    pub spawner: String,
    /// Draws each bounce: the mirror direction in white, candidates in yellow, the direction taken in blue.
    pub debug_lines: bool,
    /// Kill milestones, and reviving.
    pub growth: GrowthTuning,
    /// What makes an enemy an elite.
    pub elites: EliteTuning,
    /// The multipliers for easy difficulty.
    pub easy: Scaling,
    /// The multipliers for hard difficulty.
    pub hard: Scaling,
    /// The player presets that `player` can name.
    pub players: Vec<PlayerPreset>,
    /// The spawner presets that `spawner` can name.
    pub spawners: Vec<SpawnerPreset>,
    /// The enemy types that spawners choose from.
    pub enemies: Vec<EnemyPreset>,
    /// The weapons that a player can start with or be offered at a milestone.
    pub weapons: Vec<WeaponPreset>,
    /// The projectiles that weapons can fire.
    pub projectiles: Vec<ProjectilePreset>,
    /// The lasting upgrades that milestones offer besides weapons.
    pub tomes: Vec<Tome>,
    /// The temporary boosts that elites drop.
    pub power_ups: Vec<PowerUp>,
    /// Makes a run a series of waves with a shop between them, in place of kill milestones.
    #[serde(default)]
    pub trials: Option<TrialsTuning>,
    /// What changes when several people play.
    #[serde(default)]
    pub together: TogetherTuning,
}

/// The starting stats and weapons of a playable character.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerPreset {
    /// The name by which `player` refers to this entry.
    pub name: String,
    /// The player's health at the start.
    #[reflect(min_value = 1.0, max_value = 100000.0)]
    pub health: f32,
    /// Divides every weapon's cooldown.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub attack_speed: f32,
    /// The player's speed, in metres per second.
    #[reflect(min_value = 0.5, max_value = 30.0)]
    pub move_speed: f32,
    /// The radius of the player's body, in metres.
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
    /// The `tomes` that have been read at the start.
    #[serde(default)]
    pub tomes: Vec<String>,
    /// The Look of the player's model. Leave it empty for the level's `player_prefab`.
    #[serde(default)]
    pub prefab: String,
    /// In trials, it can be played once the best waves of all arenas add up to this.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub unlock_waves: u32,
}

/// When and where enemies spawn, and how many.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpawnerPreset {
    /// The name by which `spawner` refers to this entry.
    pub name: String,
    /// Enemies at the start.
    #[reflect(min_value = 0.0, max_value = 50000.0)]
    pub starting_count: u32,
    /// Spawning pauses while this many enemies are alive.
    #[reflect(min_value = 1.0, max_value = 50000.0)]
    pub most_alive: u32,
    /// Enemies spawned per second, before the curve multiplies it.
    #[reflect(min_value = 0.0, max_value = 5000.0)]
    pub per_second: f32,
    /// Metres outside the view at which enemies spawn.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub spawn_margin: f32,
    /// Seconds between checks for enemies left behind.
    #[reflect(min_value = 0.05, max_value = 600.0)]
    pub check_interval: f32,
    /// An enemy this many metres out of view moves to a new spawn point. Keep it above `spawn_margin`.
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
    /// Spawn and health multipliers in order of time. Past the last point, the last slope continues.
    pub curve: Vec<Pressure>,
}

/// A point of a spawner's curve.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pressure {
    /// Seconds into the run.
    #[reflect(min_value = 0.0, max_value = 86400.0)]
    pub time: f32,
    /// Multiplies how many enemies spawn.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub numbers: f32,
    /// Multiplies the health of enemies that spawn.
    #[reflect(min_value = 0.01, max_value = 1000.0)]
    pub health: f32,
}

/// One type of enemy.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyPreset {
    /// The name by which `offspring` refers to this type.
    pub name: String,
    /// The `look` in the Look script of one of the level's prefabs.
    pub prefab: String,
    /// This type can spawn from this many seconds into the run.
    #[reflect(min_value = 0.0, max_value = 86400.0)]
    pub from_time: f32,
    /// How likely this type is to spawn, relative to the other types.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub weight: u32,
    /// The enemy's health, before the spawner's curve multiplies it.
    #[reflect(min_value = 0.1, max_value = 1000000.0)]
    pub health: f32,
    /// The enemy's speed, in metres per second.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub speed: f32,
    /// The radius of the enemy's body, in metres.
    #[reflect(min_value = 0.15, max_value = 3.0)]
    pub radius: f32,
    /// The enemy attacks when its edge is within this many metres of the player's.
    #[reflect(min_value = 0.05, max_value = 30.0)]
    pub attack_range: f32,
    /// Attacks a second.
    #[reflect(min_value = 0.01, max_value = 30.0)]
    pub attack_rate: f32,
    /// The damage of each attack.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub damage: f32,
    /// How the enemy fights.
    pub habit: Habit,
    /// For an enemy that splits, the name in `enemies` of the two that it leaves when it dies.
    pub offspring: String,
}

/// What makes an enemy an elite.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EliteTuning {
    /// Multiplies an elite's health.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub health: f32,
    /// Multiplies an elite's radius.
    #[reflect(min_value = 1.0, max_value = 3.0)]
    pub size: f32,
    /// Multiplies an elite's damage.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub damage: f32,
    /// Seconds for which an elite's power-up stays on the ground.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub drop_time: f32,
}

/// One weapon.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponPreset {
    /// The name by which a player's `weapons` refer to it. Its text key is `ricochet.NAME`.
    pub name: String,
    /// Seconds from one burst to the next.
    #[reflect(min_value = 0.05, max_value = 60.0)]
    pub cooldown: f32,
    /// Projectiles in a burst.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub burst_count: u32,
    /// Seconds between the projectiles of a burst.
    #[reflect(min_value = 0.01, max_value = 10.0)]
    pub burst_interval: f32,
    /// The name of the entry in `projectiles` that the weapon fires.
    pub projectile: String,
}

/// What a weapon fires.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProjectilePreset {
    /// The name by which a weapon's `projectile` refers to this entry.
    pub name: String,
    /// The `look` in the Look script of one of the level's prefabs.
    pub prefab: String,
    /// The projectile's speed, in metres per second.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub speed: f32,
    /// Seconds for which the projectile flies.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub lifetime: f32,
    /// The damage to each enemy that the projectile hits.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub damage: f32,
    /// The projectile's radius, in metres.
    #[reflect(min_value = 0.05, max_value = 2.0)]
    pub radius: f32,
    /// Enemies that it hits before it is spent.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub pierce: u32,
    /// The effect that a bounce has on the projectile.
    #[serde(rename = "knack")]
    pub bounce_effect: BounceEffect,
    /// The strength of the bounce effect: radians for Splits, metres for Bursts, otherwise a fraction.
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
    /// Weapons are offered at the first choice, and again each time this many choices have passed.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub weapon_interval: u32,
    /// The share of the player's health that each choice restores.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub mending: f32,
    /// Metres that a revive's shock wave throws the nearest enemies.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    pub shock_distance: f32,
    /// The shock wave fades to nothing at this many metres from the player.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub shock_reach: f32,
}

/// An upgrade that lasts for the rest of the run.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tome {
    /// The tome's name. Its text key is `ricochet.NAME`.
    pub name: String,
    /// The stat that the tome raises.
    pub stat: Stat,
    /// The gain: projectiles for burst count, a flat amount for assist, else a fraction of the base value.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub amount: f32,
    /// How many times the tome can be taken.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub most: u32,
}

/// A temporary boost that elites drop.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerUp {
    /// The name must be the `look` of one of the level's prefabs. Its text key is `ricochet.NAME`.
    pub name: String,
    /// The stat that the power-up raises.
    pub stat: Stat,
    /// The gain, in the same units as a tome's `amount`.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub amount: f32,
    /// Seconds for which the power-up lasts.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub duration: f32,
}
